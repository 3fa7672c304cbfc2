#include "tests/support/support.h"

namespace opmend {

/// Each limit on both of its sides, as the toolchain's source or the toolchain itself has it.
class ImporterLimitsTest : public QObject
{
    Q_OBJECT

    /// `expected` is the verdict of the node that gives `y`.
    static void row(const char *target, const char *name, const QString &inputs,
                    const QString &body, const char *expected, int opset = 13)
    {
        QTest::addRow("%s %s", target, name)
            << target << QString("(%1) => (y) %2").arg(inputs, body) << opset << expected;
    }

    static void addGlow()
    {
        const QString gather = "<int64 i = {%1}> { y = Gather(x, i) }";
        row("glow", "last index", "float[5,4] x", gather.arg(4), "supported");
        row("glow", "negative index", "float[5,4] x", gather.arg(-1), "doubtful");
        const QString slice =
            "<int64[1] s = {0}, int64[1] e = {2}, int64[1] a = {%1}> { y = Slice(x, s, e, a) }";
        row("glow", "axis", "float[5,4] x", slice.arg(1), "supported");
        row("glow", "negative axis", "float[5,4] x", slice.arg(-1), "unsupported");
        const char *product = "{ y = MatMul(x, v) }";
        row("glow", "one matrix", "float[2,3,4,5] x, float[1,1,5,6] v", product, "supported");
        row("glow", "partial batch", "float[2,3,4,5] x, float[2,1,5,6] v", product, "unsupported");
        row("glow", "higher rank", "float[3,4] x, float[2,4,5] v", product, "unsupported");
        const QString gemm = "float[2,4] x, float[4,3] w_k, float[%1] w_c";
        row("glow", "bias", gemm.arg(3), "{ y = Gemm(x, w_k, w_c) }", "supported");
        row("glow", "one bias", gemm.arg(1), "{ y = Gemm(x, w_k, w_c) }", "unsupported");
        row("glow", "short shape", "float[3,1] x", "<int64[1] s = {4}> { y = Expand(x, s) }",
            "doubtful");
        row("glow", "per axis", "float[1,3] x, float[3] p_s", "{ y = QuantizeLinear(x, p_s) }",
            "unsupported");
    }

    static void addCoreMl()
    {
        const char *image = "float[1,2,8,8] x";
        const QString resize = R"(<float[4] s = {1, 1, %1, %1}> { y = Resize <mode = "linear",
            coordinate_transformation_mode = "%2"> (x, , s) })";
        row("coreml", "twice", image, resize.arg("2", "half_pixel"), "supported");
        row("coreml", "half", image, resize.arg("0.5", "half_pixel"), "supported");
        row("coreml", "a fraction", image, resize.arg("1.5", "half_pixel"), "fallback");
        row("coreml", "asymmetric", image, resize.arg("2", "asymmetric"), "fallback");
    }

    static void addTensorRt()
    {
        const QString channels = "int8[1,512] x, float[512] p_s";
        const QString shifted = "<int8[512] z = {" + QString("0, ").repeated(511)
                                + "%1}> { y = DequantizeLinear(x, p_s, z) }";
        row("tensorrt", "symmetric", channels, shifted.arg(0), "supported");
        row("tensorrt", "last channel shifted", channels, shifted.arg(3), "unsupported");
        row("tensorrt", "unread shift", channels + ", int8[512] z",
            "{ y = DequantizeLinear(x, p_s, z) }", "unknown");
        row("tensorrt", "no zero point", channels, "{ y = DequantizeLinear(x, p_s) }", "supported");
        row("tensorrt-8.6", "no zero point", channels, "{ y = DequantizeLinear(x, p_s) }",
            "unsupported");
        row("tensorrt-10", "int64", "int64[4] x", "{ y = Relu(x) }", "supported", 14);
        row("tensorrt-8.6", "int64", "int64[4] x", "{ y = Relu(x) }", "unsupported", 14);
        row("tensorrt", "unread k", "float[4000] x, int64[1] k", "{ y, i = TopK(x, k) }",
            "unknown");
        row("tensorrt", "short axis", "float[3840] x, int64[1] k", "{ y, i = TopK(x, k) }",
            "supported");
    }

    static void addTensorRtRtx()
    {
        const char *rtx = "tensorrt-rtx";
        row("tensorrt", "plugin", "float[4] x", "{ y = NonZero(x) }", "supported");
        row(rtx, "no plugin", "float[4] x", "{ y = NonZero(x) }", "unsupported");
        row(rtx, "rank 1", "float[4] x", "{ y = Softmax(x) }", "unsupported");
        const char *attention = "{ y = Attention(x, x, x) }";
        row(rtx, "float16", "float16[1,2,16,64] x", attention, "supported", 23);
        row(rtx, "float32", "float[1,2,16,64] x", attention, "unsupported", 23);
        row(rtx, "wide heads", "float16[1,2,16,264] x", attention, "unsupported", 23);
        const char *kernel = "float[1,4,8,8] x, float[4,4,3,3] w_k";
        const QString deconv =
            "{ y = ConvTranspose <dilations = [2, 2], strides = [%1, 1]> (x, w_k) }";
        row(rtx, "dilated", kernel, deconv.arg(1), "supported");
        row(rtx, "strided too", kernel, deconv.arg(2), "unsupported");
        row(rtx, "int8 input", "int8[2] x", "{ y = Add(x, x) }", "supported", 14);
        row(rtx, "int8 constant", "int8[2] x", "<int8[2] k = {1, 2}> { y = Add(x, k) }",
            "unsupported", 14);
    }

    static void addQnn()
    {
        const char *pool = "{ y = MaxPool <kernel_shape = [2, 2]> (x) }";
        row("qnn", "floats", "float[1,2,4,4] x", pool, "supported");
        row("qnn", "uint8", "uint8[1,2,4,4] x", pool, "unsupported");
        row("qnn", "levels behind a Reshape", "uint8[2,4] x",
            "<int64[1] s = {8}> { r = Reshape(x, s) y = Cast <to = 1> (r) }", "doubtful");
        row("qnn", "rank 5", "float[2,2,2,2,2] x", "{ y = Relu(x) }", "supported");
        row("qnn", "rank 6", "float[2,2,2,2,2,2] x", "{ y = Relu(x) }", "fallback");
        row("qnn", "empty", "float[2,0] x", "{ y = Relu(x) }", "unsupported");
        row("qnn", "dynamic rsqrt", "float[n] x", "{ r = Sqrt(x) y = Reciprocal(r) }",
            "unsupported");
        const QString norm =
            "<float two = {2}> { p = Pow(x, two) m = ReduceMean <axes = [-1]> (p) e = Add(m, two) "
            "r = Sqrt(e) y = Reciprocal(r) n = Mul(x, y) z = Mul(%1) }";
        row("qnn", "scale last", "float[2,8] x, float[8] w_g", norm.arg("n, w_g"), "supported");
        row("qnn", "scale first", "float[2,8] x, float[8] w_g", norm.arg("w_g, n"), "unsupported");
        const QString average =
            "{ y = AveragePool <kernel_shape = [3, 3], strides = [2, 2], ceil_mode = 1> (x) }";
        row("qnn", "whole windows", "float[1,2,7,7] x", average, "supported");
        row("qnn", "a partial window", "float[1,2,8,8] x", average, "doubtful");
        const QString nearest = "<int64[4] s = {1, 2, %1, %1}> { y = Resize(x, , , s) }";
        row("qnn", "twice", "float[1,2,8,8] x", nearest.arg(16), "supported");
        row("qnn", "a fraction", "float[1,2,8,8] x", nearest.arg(13), "doubtful");
        const QString edge = R"(<int64[6] p = {%1}> { y = Pad <mode = "edge"> (x, p) })";
        row("qnn", "inner edge", "float[1,4,4] x", edge.arg("0, 1, 0, 0, 1, 0"), "supported");
        row("qnn", "last edge", "float[1,4,4] x", edge.arg("0, 0, 0, 0, 0, 1"), "doubtful");
        row("qnn", "even window", "float[1,4,4,4] x", "{ y = LRN <size = 2> (x) }", "unsupported");
    }

private slots:
    void verdicts_data()
    {
        QTest::addColumn<QString>("target");
        QTest::addColumn<QString>("text");
        QTest::addColumn<int>("opset");
        QTest::addColumn<QString>("verdict");
        addGlow();
        addCoreMl();
        addTensorRt();
        addTensorRtRtx();
        addQnn();
    }

    void verdicts()
    {
        QFETCH(QString, target);
        QFETCH(QString, text);
        QFETCH(int, opset);
        const Model model = withInferredOutputs(graph(text, opset));
        const Diagnosis diagnosis = diagnose(model, {builtIn(target)});
        QTEST(verdictId(diagnosis.verdicts.at(producerOf(model, "y"))), "verdict");
    }
};

OPMEND_TEST(ImporterLimitsTest)

} // namespace opmend

#include "tst_importerlimits.moc"
