#include "tests/support/support.h"

#include "core/transforms/planner.h"

namespace opmend {

/// Each verdict here is what OpenCV 5.1, OpenVINO 2026.4 or TensorRT-RTX 1.7 does with the model.
class EngineFaultsTest : public QObject
{
    Q_OBJECT

    /// `x` and `z` are quantized, as `a` and `b`.
    static QString quantized(const char *nodes)
    {
        return QString(R"((float[1,2,4,4] x, float[1,2,4,4] z) => (y)
            <float s = {0.05}, int8 o = {3}, int8 none = {0}, int8[2,2,1,1] k = {9, -20, 31, 4}> {
            p = QuantizeLinear(x, s, o) a = DequantizeLinear(p, s, o)
            q = QuantizeLinear(z, s, o) b = DequantizeLinear(q, s, o) %1 })")
            .arg(nodes);
    }

    static QString attention(const char *heads, const char *scores, const char *merged)
    {
        return QString(R"((float[1,6,8] x, float[1,1,6,6] z, float[8,8] w_q, float[8,8] w_k,
            float[8,8] w_v) => (y) <int64[4] h = {%1}, int64[%4] m = {%3}, float f = {2}> {
            early = Tanh(z)
            q1 = MatMul(x, w_q) q2 = Reshape(q1, h) q = Transpose <perm = [0, 2, 1, 3]> (q2)
            k1 = MatMul(x, w_k) k2 = Reshape(k1, h) k = Transpose <perm = [0, 2, 3, 1]> (k2)
            v1 = MatMul(x, w_v) v2 = Reshape(v1, h) v = Transpose <perm = [0, 2, 1, 3]> (v2)
            %2 w = Softmax(s) a = MatMul(w, v) t = Transpose <perm = [0, 2, 1, 3]> (a)
            y = Reshape(t, m) })")
            .arg(heads, scores, merged)
            .arg(QString(merged).count(',') + 1);
    }

    static QString loop(const char *rows, const char *row)
    {
        return QString(R"((float[3,4] x, float[%1,4] w_first) => (float[?,4] y)
            <int64 n = {3}, bool go = {1}, int64[1] front = {0}> {
            y = Loop <body = b (int64 i, bool c, float[?,4] v) => (bool d, float[?,4] w) {
                d = Identity(c) %2 r = Unsqueeze(g, front) w = Concat <axis = 0> (v, r)
            }> (n, go, w_first) })")
            .arg(rows, row);
    }

    static Verdict worstVerdict(const Model &model, const QString &target)
    {
        Verdict worst = Verdict::Supported;
        for (const Finding &finding : diagnose(model, {builtIn(target)}).findings)
            worst = std::max(worst, finding.verdict);
        return worst;
    }

    static void row(const char *name, const QString &text, const char *verdict,
                    const char *target = "opencv-5")
    {
        QTest::addRow("%s in %s", name, target) << target << text << verdict;
    }

    static void addFusions()
    {
        const QString pool = "m = MaxPool <kernel_shape = [2, 2]> (t) ";
        const QString pooled = quantized("u = Add(a, b) t = Tanh(u) %1");
        row("MaxPool behind a Q", pooled.arg(pool + "y = Relu(m)"), "unsupported");
        row("MaxPool before a Q", pooled.arg(pool + "y = QuantizeLinear(m, s, o)"), "supported");
        row("quantized Sub", quantized("d = Sub(a, b) y = QuantizeLinear(d, s, o)"), "unsupported");
        row("quantized Max", quantized("d = Max(a, b) y = QuantizeLinear(d, s, o)"), "unsupported");
        row("quantized Mul", quantized("d = Mul(a, b) y = QuantizeLinear(d, s, o)"), "supported");
        const QString scaling =
            "(int8[4] x, int8[1,1,4] z) => (y) <float s = {0.05}, int8 o = {3}> { a = "
            "DequantizeLinear(x, s, o) b = DequantizeLinear(z, s, o) d = Mul(%1) y = "
            "QuantizeLinear(d, s, o) }";
        row("lower rank first", scaling.arg("a, b"), "unsupported");
        row("lower rank second", scaling.arg("b, a"), "supported");
        row("quantized Sigmoid",
            quantized("d = Add(a, b) e = QuantizeLinear(d, s, o) f = DequantizeLinear(e, s, o) "
                      "g = Sigmoid(f) y = QuantizeLinear(g, s, none)"),
            "doubtful");

        const QString sum = "(float[1,2,4,4] x, float[1,2,1,1] z, float[2,2,1,1] w_k) => (y) "
                            "{ %1 y = Add(c, r) }";
        row("broadcast into a Conv", sum.arg("r = Relu(z) c = Conv(x, w_k)"), "unsupported");
        row("broadcast after a Conv", sum.arg("c = Conv(x, w_k) r = Relu(z)"), "supported");
        row("column after a MatMul",
            "(float[4,5] x, float[5,4] w_k, float[4,1] w_b) => (y) { m = MatMul(x, w_k) y = Add(m, "
            "w_b) }",
            "unsupported");

        const char *scaled = "qs = Mul(q, f) ks = Mul(k, f) s = MatMul(qs, ks)";
        row("attention", attention("1, 6, 2, 4", scaled, "1, 6, 8"), "supported");
        row("heads left open", attention("1, 6, -1, 4", scaled, "1, 6, 8"), "unsupported");
        row("attention into an image", attention("1, 6, 2, 4", scaled, "1, 2, 3, 8"),
            "unsupported");
        row("early mask",
            attention("1, 6, 2, 4", "r = MatMul(q, k) d = Div(r, f) s = Add(d, early)", "1, 6, 8"),
            "supported");
        row("late mask",
            attention("1, 6, 2, 4", "r = MatMul(q, k) d = Div(r, f) l = Relu(early) s = Add(d, l)",
                      "1, 6, 8"),
            "unsupported");
    }

private slots:
    void faultsAreFoundAndMended_data()
    {
        QTest::addColumn<QString>("target");
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("verdict");
        addFusions();
        row("Equal of truths", "(bool[2,3] x, bool[2,3] z) => (y) { y = Equal(x, z) }",
            "unsupported");
        const QString product = "(float[2,3] x, float[3,4] z) => (y) { y = Einsum <equation = "
                                "\"%1\"> (x, z) }";
        row("capital axes", product.arg("IJ,JK->IK"), "unsupported");
        row("small axes", product.arg("ij,jk->ik"), "supported");
        row("standardized weights",
            "(float[1,2,3] x, float[1,2,3] w_k, float[2] w_s) => (y) <float[2] v = {1, 2}> { n, a, "
            "b = BatchNormalization <training_mode = 1> (w_k, w_s, w_s, w_s, v) y = Add(x, n) }",
            "unsupported");
        const QString picking = "(float[2,5,3] x, int64[2,2,%1] i) => (y) { y = GatherElements "
                                "<axis = 1> (x, i) }";
        for (const char *target : {"opencv-5", "openvino"}) {
            row("narrow indices", picking.arg(1), "unsupported", target);
            row("full indices", picking.arg(3), "supported", target);
        }
        row("axes of ReduceL1", "(float[2,3] x) => (y) { y = ReduceL1 <axes = [1]> (x) }",
            "unsupported", "openvino");
        const char *counted = "g = Gather(x, i)";
        row("counter as an index", loop("1", counted), "unsupported");
        row("arithmetic on the counter", loop("1", "j = Sub(i, n) g = Gather(x, j)"),
            "unsupported");
        row("appending to nothing", loop("0", counted), "unsupported", "openvino");
        row("appending", loop("1", counted), "supported", "openvino");
        row("appending", loop("1", counted), "unsupported", "tensorrt-rtx");
    }

    void faultsAreFoundAndMended()
    {
        QFETCH(QString, target);
        QFETCH(QString, text);
        QFETCH(QString, verdict);
        const Model model = withInferredOutputs(graph(text, 17));
        QCOMPARE(verdictId(worstVerdict(model, target)), verdict);
        if (worstVerdict(model, target) == Verdict::Supported)
            return;
        const Edit fixed = fixForTarget(model, {{builtIn(target)}});
        QCOMPARE(verdictId(worstVerdict(fixed.patch.after, target)), "supported");
        QCOMPARE(proofOf(fixed), "passed");
    }

    void aShapeThatChangesPerTurnIsRefused()
    {
        const Model model = graph(loop("1", "k = Unsqueeze(i, front) e = ConstantOfShape(k) s = "
                                            "ReduceSum(e) h = Gather(x, i) g = Add(h, s)"),
                                  17);
        const auto isOnShape = [&](const Finding &finding) {
            return finding.node && model.node(finding.node).is("ConstantOfShape")
                   && finding.verdict == Verdict::Unsupported;
        };
        QVERIFY(
            std::ranges::any_of(diagnose(model, {builtIn("tensorrt-rtx")}).findings, isOnShape));
    }
};

OPMEND_TEST(EngineFaultsTest)

} // namespace opmend

#include "tst_enginefaults.moc"
