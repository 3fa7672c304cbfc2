#include "core/transforms/planner.h"
#include "tests/support/support.h"

namespace opmend {

/// What the QNN provider was measured to get wrong, beside the nearest form that it gets right.
class QnnTest : public QObject
{
    Q_OBJECT

    /// `expected` is the verdict of the node that gives `y`. `fix` must end all but a fallback.
    static void row(const char *name, const QString &inputs, const QString &body,
                    const char *expected)
    {
        QTest::newRow(name)
            << QString("(%1) => (%2) %3").arg(inputs, body.contains(" z = ") ? "z" : "y", body)
            << expected;
    }

    static QString dynamicLayer(const char *op, const char *weightShape)
    {
        return QString("<uint8[%2] k = {1, 2, 3, 4}, float t = {0.5}> { q, s, o = "
                       "DynamicQuantizeLinear(x) y = %1(q, k, o) c = Cast <to = 1> (y) "
                       "m = Mul(s, t) z = Mul(c, m) }")
            .arg(op, weightShape);
    }

    static void addWindows()
    {
        const char *conv = "{ y = Conv <pads = [3, 3]> (x, w_k) }";
        const QString row1d = "float[1,4,%1] x, float[4,4,7] w_k";
        row("padding above an eighth", row1d.arg(16), conv, "doubtful");
        row("padding of an eighth", row1d.arg(24), conv, "supported");
        row("no multiple of 8", row1d.arg(12), conv, "supported");
        row("depthwise row", "float[1,4,16] x, float[4,1,7] w_k",
            "{ y = Conv <pads = [3, 3], group = 4> (x, w_k) }", "supported");
        row("column", "float[1,4,20] x, float[4,4,3,1] w_k",
            "<int64[1] a = {3}> { u = Unsqueeze(x, a) y = Conv <pads = [1, 0, 1, 0]> (u, w_k) }",
            "doubtful");
        const QString average = "{ y = AveragePool <kernel_shape = [%1, %1], pads = [%2, %2, %2, "
                                "%2], count_include_pad = 1> (x) }";
        row("average padded by 2", "float[1,2,8,8] x", average.arg(5).arg(2), "supported");
        const char *uncounted =
            "{ y = AveragePool <kernel_shape = [3, 3], pads = [1, 1, 1, 1]> (x) }";
        row("average of few channels", "float[1,16,14,14] x", uncounted, "doubtful");
        row("average of many channels", "float[1,32,14,14] x", uncounted, "supported");
        row("average padded by 3", "float[1,2,8,8] x", average.arg(7).arg(3), "doubtful");
        row("resized to 1", "float[1,2,8,8] x",
            R"(<int64[4] s = {1, 2, 1, 4}> { y = Resize <mode = "linear", )"
            R"(coordinate_transformation_mode = "pytorch_half_pixel"> (x, , , s) })",
            "doubtful");
    }

    static void addIntegers()
    {
        row("bytes to floats", "uint8[2,4] x", "{ y = Cast <to = 1> (x) }", "doubtful");
        row("integers to truths", "int64[4] x", "{ y = Cast <to = 9> (x) }", "doubtful");
        row("floats to truths", "float[4] x", "{ y = Cast <to = 9> (x) }", "supported");
        row("there and back", "float[4] x", "{ y = Cast <to = 6> (x) z = Cast <to = 1> (y) }",
            "doubtful");
        row("remainder", "int64[4] x", "<int64 c = {80}> { y = Mod(x, c) }", "doubtful");
        row("truths of rank 5", "bool[1,2,2,2,2] x", "{ y = Cast <to = 1> (x) }", "unsupported");
        row("plain levels", "float[1,4,4] x",
            "<float s = {0.5}, uint8 o = {3}, int64[1] a = {-1}> { q = QuantizeLinear(x, s, o) "
            "y = Reshape(q, a) z = DequantizeLinear(y, s, o) }",
            "doubtful");
        const QString signedLevels =
            "<float s = {0.5}, int8 o = {-9}, int64[6] p = {0, 0, 1, 0, 0, 1}, float v = {0}, "
            "float[2] g = {1, 2}> { d = DequantizeLinear(x, s, o) y = %1 z = QuantizeLinear(y, s, "
            "o) }";
        row("int8 Pad", "int8[1,2,4] x", signedLevels.arg("Pad(d, p)"), "doubtful");
        row("int8 Pad with a value", "int8[1,2,4] x", signedLevels.arg("Pad(d, p, v)"),
            "supported");
        row("int8 norm", "int8[1,2,4] x", signedLevels.arg("InstanceNormalization(d, g, g)"),
            "unsupported");
        row("dynamic MatMul", "float[3,2] x", dynamicLayer("MatMulInteger", "2,2"), "supported");
        row("dynamic Conv", "float[1,2,4,4] x", dynamicLayer("ConvInteger", "2,2,1,1"),
            "supported");
    }

    static void addFusions()
    {
        const QString vector =
            "<int64[1] s = {-1}, int64[2,2] i = {0, 2, 1, 3}> { t = Transpose(x) "
            "y = Reshape(t, s) g = Gather(y, i) z = Transpose(g) }";
        row("vector between Transposes", "float[2,3] x", vector, "unsupported");
        row("vector as a result", "float[2,3] x",
            "<int64[1] s = {-1}> { t = Transpose(x) y = Reshape(t, s) }", "supported");
        const QString softmax = "<float c = {%1}> { y = Mul(x, c) z = Softmax <axis = %2> (y) }";
        row("factor", "float[2,3] x", softmax.arg(2).arg(1), "supported");
        row("negative factor", "float[2,3] x", softmax.arg(-2).arg(1), "unsupported");
        row("factor and first axis", "float[2,3] x", softmax.arg(2).arg(0), "unsupported");
        const QString shuffle =
            "<int64[6] a = {1, 2, 2, 2, 2, 2}, int64[2] f = {4, 8}, int64[6] b = {1, 4, 1, 2, 2, "
            "2}> { r = Reshape(x, a) y = Transpose <perm = [0, 5, 1, 3, 2, 4]> (r) %1 }";
        row("rank 6 within", "float[4,8] x", shuffle.arg("z = Reshape(y, f)"), "supported");
        row("rank 6 behind", "float[4,8] x",
            shuffle.arg("u = Reshape(y, b) v = Transpose <perm = [0, 3, 5, 1, 2, 4]> (u) z = "
                        "Reshape(v, f)"),
            "unsupported");
        const QString gated = "{ c = Conv(x, w_k) y = HardSigmoid <alpha = %1> (c) z = Mul(c, y) }";
        const char *image = "float[1,2,4,4] x, float[2,2,1,1] w_k";
        row("HardSwish in parts", image, gated.arg("0.1666667"), "doubtful");
        row("another gate", image, gated.arg("0.2"), "supported");
        const QString padded = "<int64[1] s = {0}, int64[1] e = {2}, int64[4] p = {%1}> { c = "
                               "Slice(x, s, e) y = Pad(c, p) }";
        row("end of a Slice", "float[4,4] x", padded.arg("0, 0, 0, 1"), "doubtful");
        row("start of a Slice", "float[4,4] x", padded.arg("0, 1, 0, 0"), "supported");
        row("one scale for an RMS norm", "float[2,8] x",
            "<float two = {2}, int64[1] a = {-1}> { p = Pow(x, two) m = ReduceMean(p, a) e = "
            "Add(m, two) r = Sqrt(e) y = Reciprocal(r) n = Mul(x, y) z = Mul(n, two) }",
            "unsupported");
    }

private slots:
    void reportsAndMends_data()
    {
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("verdict");
        addWindows();
        addIntegers();
        addFusions();
    }

    void reportsAndMends()
    {
        QFETCH(QString, text);
        QFETCH(QString, verdict);
        const Criteria criteria{builtIn("qnn")};
        const Model model = withInferredOutputs(graph(text, 18));
        QCOMPARE(verdictId(diagnose(model, criteria).verdicts.at(producerOf(model, "y"))), verdict);
        const Edit edit = fixForTarget(model, {.criteria = criteria});
        QCOMPARE(edit.isEmpty(), verdict == "supported");
        for (const Finding &finding : diagnose(edit.patch.after, criteria).findings)
            QVERIFY2(!finding.node || finding.verdict == Verdict::Fallback,
                     qPrintable(finding.message));
    }

    void leavesIntegerSumsOnTheCpu()
    {
        const Criteria criteria{builtIn("qnn")};
        const Model model = withInferredOutputs(
            graph("(float[1,2,4] x) => (z) " + dynamicLayer("ConvInteger", "2,2,1"), 18));
        QCOMPARE(diagnose(model, criteria).verdicts.at(producerOf(model, "y")), Verdict::Fallback);
        QVERIFY(fixForTarget(model, {.criteria = criteria}).isEmpty());
    }
};

OPMEND_TEST(QnnTest)

} // namespace opmend

#include "tst_qnn.moc"
