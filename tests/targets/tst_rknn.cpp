#include "tests/support/support.h"

#include "core/transforms/planner.h"

namespace opmend {

/// Groups of nodes on which RKNN-Toolkit2 was seen to fail, each beside one that it converts.
class RknnTest : public QObject
{
    Q_OBJECT

    static Diagnosis diagnosed(const Model &model)
    {
        return diagnose(model, {.target = builtIn("rknn")});
    }

    static QString objectionsTo(const Model &model) { return codesOf(diagnosed(model).findings); }

private slots:
    void mendsWhatFails_data()
    {
        QTest::addColumn<QString>("failing");
        QTest::addColumn<QString>("working");
        QTest::addColumn<QString>("code");
        const auto row = [](const char *name, const QString &text, const char *failing,
                            const char *working, const char *code = "form-unsupported") {
            QTest::newRow(name) << text.arg(failing) << text.arg(working) << code;
        };
        row("two tokens before the patches",
            "(float[1,4,6] x, float[1,1,4] w_a, float[1,1,4] w_b) => (y) "
            "{ t = Transpose <perm = [0,2,1]> (x) y = Concat <axis = 1> (%1) }",
            "w_a, w_b, t", "w_a, t, w_b");
        row("bounds", "(float[5,2] x) => (y) <float low = {0.2}, float high = {0.5}> { %1 }",
            "a = Max(x, low) y = Min(a, high)", "a = Min(x, high) y = Max(a, low)");
        row("Gram matrix",
            "(float[1,6,8] x, float[1,6,8] z) => (y) "
            "{ t = Transpose <perm = [0,2,1]> (x) y = MatMul(%1, t) }",
            "x", "z");
        row("one head for keys and values",
            "(float[1,6,%1,8] x) => (y) <int64[1] a = {2}, int64[5] e = {1,1,4,1,1}, "
            "int64[4] s = {1,-1,6,8}> { t = Transpose <perm = [0,2,1,3]> (x) u = Unsqueeze(t, a) "
            "r = Expand(u, e) y = Reshape(r, s) }",
            "1", "2");
        row("layout",
            "(float[5,1,8] x, float[1,32,8] w_a, float[1,32,8] w_b) => (y) { l = LSTM "
            "<hidden_size = 8%1> (x, w_a, w_b) y = Transpose <perm = [0,2,1,3]> (l) }",
            ", layout = 0", "", "attribute-unsupported");
        row("defaults of a normalization",
            "(float[1,6,8] x, float[8] w_s) => (y) { y = LayerNormalization <%1> (x, w_s) }",
            "axis = -1", "axis = -1, epsilon = 1e-5", "attribute-unsupported");
        row("flags as integers", "(bool[1,16] x) => (y) { y = Cast <to = %1> (x) }", "6", "7",
            "type-unsupported");
        row("floats as integers", "(float[1,16] x) => (y) { y = Cast <to = %1> (x) }", "6", "7",
            "type-unsupported");
        row("one token", "(float[1,4,1,%1] x) => (y) { s = Softmax(x) y = Mul(x, s) }", "1", "2",
            "size-unsupported");
        row("windows of a batch", "(float[%1,3,4,5,6] x) => (y) { y = Softmax(x) }", "2", "1",
            "rank-unsupported");
        row("uneven parts",
            "(float[1,%1,4,4] x) => (y, z) { y, z = Split <axis = 1, num_outputs = 2> (x) }", "7",
            "8");
        row("name of a copy",
            "(float[1,4] x) => (y) <float k = {2}, float %1 = {7}> "
            "{ a = Mul(x, k) b = Add(a, %1) y = Mul(b, k) }",
            "k_1", "k_2", "wrong-result");
        row("quantized patches",
            "(float[1,3,16,16] x, float[4,3,8,8] w_a, float[4] w_b) => (y) <float s = {0.02}, "
            "int8 z = {0}> { q = QuantizeLinear(x, s, z) d = DequantizeLinear(q, s, z) "
            "k = QuantizeLinear(w_a, s, z) w = DequantizeLinear(k, s, z) "
            "y = Conv <strides = [%1]> (d, w, w_b) }",
            "8,8", "7,7");
        row("quantized embedding",
            "(int64[1,2] i) => (y) <float s = {0.02}, %1[3,2] t = {1,2,30,40,100,127}, %1 z = {9}> "
            "{ g = Gather(t, i) y = DequantizeLinear(g, s, z) }",
            "uint8", "int8", "wrong-result");
        row("quantized attention",
            "(float[5,4] a, float[4,5] b, float[5,4] c) => (y) <float s = {0.02}, int8 z = {0}> "
            "{ m = MatMul(a, b) q = QuantizeLinear(m, s, z) d = DequantizeLinear(q, s, z) "
            "p = %1(d) k = QuantizeLinear(p, s, z) w = DequantizeLinear(k, s, z) "
            "y = MatMul(w, c) }",
            "Softmax", "Identity");
        row("heads from one Gemm",
            "(float[4,6] x, float[6,18] w_a, float[1,2,4,4] z) => (y) <int64[3] s = {1,4,18}, "
            "int64[4] h = {1,4,2,3}, int64[3] e = {1,4,6}> { g = %1(x, w_a) t = Reshape(g, s) "
            "q, k, v = Split <axis = 2, num_outputs = 3> (t) r = Reshape(v, h) "
            "u = Transpose <perm = [0,2,1,3]> (r) p = Softmax(z) m = MatMul(p, u) "
            "n = Transpose <perm = [0,2,1,3]> (m) y = Reshape(n, e) }",
            "Gemm", "MatMul");
        row("linear layer on windows",
            "(float[4,2,2,6] x, float[6,6] w_a, float[6] w_b) => (y) <%1> "
            "{ m = MatMul(x, w_a) a = Add(w_b, m) y = Reshape(a, s) }",
            "int64[4] s = {1,4,4,6}", "int64[3] s = {1,16,6}", "fusion-faulty");
        row("learned query",
            "(float[1,2,1,4] %1, float[1,2,4,5] k, float[1,2,5,4] v) => (y) "
            "{ s = MatMul(%1, k) p = Softmax(s) y = MatMul(p, v) }",
            "w_q", "q", "fusion-faulty");
        row("learned values",
            "(float[1,2,3,4] q, float[1,2,4,5] k, float[1,2,5,4] %1) => (y) "
            "{ s = MatMul(q, k) p = Softmax(s) y = MatMul(p, %1) }",
            "w_v", "v", "fusion-faulty");
        row("broadcast keys",
            "(float[1,2,3,4] q, float[1,%1,4,5] k, float[1,2,5,4] v) => (y) "
            "{ s = MatMul(q, k) p = Softmax(s) y = MatMul(p, v) }",
            "1", "2", "fusion-faulty");
        row("broadcast values",
            "(float[1,2,3,4] q, float[1,2,4,5] k, float[1,%1,5,4] v) => (y) "
            "{ s = MatMul(q, k) p = Softmax(s) y = MatMul(p, v) }",
            "1", "2", "fusion-faulty");
        row("even and odd channels",
            "(float[1,3,2,8] x) => (y, z) <int64[2] e = {0,2}, int64[2] o = {1,3}> "
            "{ a, c = Split <axis = 3, num_outputs = 2> (x) y = Gather <axis = 3> (a, e) "
            "z = Gather <axis = 3> (%1, o) }",
            "a", "x", "fusion-faulty fusion-faulty");
        row("weights of a computed shape",
            "(float[1,3,4,4] x) => (y) <float[6] w = {1,2,3,4,5,6}, int64[4] s = {2,3,1,1}> "
            "{ c = Identity(s) k = Reshape(w, %1) y = Conv(x, k) }",
            "c", "s", "input-not-constant");
        row("rotation of a third",
            "(float[1,2,3,12] x) => (y) { %1 (x) a, c = Split <axis = 3, num_outputs = 2> (q) "
            "n = Neg(c) y = Concat <axis = 3> (n, a) }",
            "q, k, v = Split <axis = 3, num_outputs = 3>",
            "q, k = Split <axis = 3, num_outputs = 2>", "fusion-faulty");
        row("one output twice", "(float[1,4] x) => (y, z) { y = Relu(x) z = %1(y) }", "Identity",
            "Tanh", "fusion-faulty");
        row("LogSoftmax after Transpose",
            "(float[1,4,6] x) => (y) "
            "{ t = Transpose <perm = [0,2,1]> (x) y = LogSoftmax <axis = %1> (t) }",
            "-1", "2", "attribute-unsupported");
        row("quantized GELU",
            "(float[%1] x) => (y) <float s = {0.02}, int8 z = {0}, float one = {1}, "
            "float half = {0.5}> { e = Erf(x) a = QuantizeLinear(e, s, z) "
            "c = DequantizeLinear(a, s, z) f = Add(c, one) g = QuantizeLinear(f, s, z) "
            "h = DequantizeLinear(g, s, z) m = Mul(half, h) q = QuantizeLinear(m, s, z) "
            "d = DequantizeLinear(q, s, z) y = Mul(x, d) }",
            "1,3,4", "1,3,2,2");
        row("mask beyond float16", "(float[1,4] x) => (y) <float k = {%1}> { y = Mul(x, k) }",
            "-1e9", "-1e4", "wrong-result");
    }

    void mendsWhatFails()
    {
        QFETCH(QString, failing);
        QFETCH(QString, working);
        QFETCH(QString, code);
        QCOMPARE(objectionsTo(withInferredOutputs(graph(working))), "");

        const Model model = withInferredOutputs(graph(failing));
        QCOMPARE(objectionsTo(model), code);
        const Edit edit = fixForTarget(model, {.criteria = {.target = builtIn("rknn")}});
        QCOMPARE(objectionsTo(edit.patch.after), "");
        QCOMPARE(proofOf(edit), "passed");
    }
};

OPMEND_TEST(RknnTest)

} // namespace opmend

#include "tst_rknn.moc"
