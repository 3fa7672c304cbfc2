#include "tests/support/support.h"

namespace opmend {

/// Limits of toolchains that depend on a node's spelling or on its neighbours.
class KnownLimitsTest : public QObject
{
    Q_OBJECT

private slots:
    void findings_data()
    {
        QTest::addColumn<QString>("target");
        QTest::addColumn<QString>("nodes");
        QTest::addColumn<QString>("codes");
        const auto row = [](const char *target, const char *nodes, const char *codes) {
            QTest::newRow(nodes) << target << nodes << codes;
        };
        row("onnxruntime", "p = Pad(x, pads) y = MaxPool<kernel_shape=[2,2]>(p)", "wrong-result");
        row("onnxruntime", "a = Abs(pads) p = Pad(x, a) y = MaxPool<kernel_shape=[2,2]>(p)",
            "wrong-result");
        row("onnxruntime", "p = Pad(x, pads, one) y = MaxPool<kernel_shape=[2,2]>(p)", "");
        row("onnxruntime", "r = Relu(x) p = Pad(r, pads) y = MaxPool<kernel_shape=[2,2]>(p)", "");
        row("hailo8", "y = Conv(x, w_k)", "attribute-unsupported");
        row("hailo8", "y = Conv<kernel_shape=[1,1]>(x, w_k)", "");
        row("hailo8", "s = Div(x, root) e = Erf(s) a = Add(e, one) g = Mul(x, a) y = Mul(g, half)",
            "");
        row("hailo8", "s = Div(x, root) e = Erf(s) a = Add(e, one) h = Mul(half, x) y = Mul(h, a)",
            "operator-doubtful");
    }

    void findings()
    {
        QFETCH(QString, target);
        QFETCH(QString, nodes);
        const QString text = R"((float[1,2,4,4] x, float[2,2,1,1] w_k) => (y)
            <int64[8] pads = {0,0,0,0,0,0,1,1}, float one = {1}, float half = {0.5}, float root = {1.4142135}> { %1 })";
        const Model model = withInferredOutputs(graph(text.arg(nodes), 13));
        Findings findings = diagnose(model, {builtIn(target)}).findings;
        std::erase_if(findings, [](const Finding &finding) { return !finding.node; });
        QTEST(codesOf(findings), "codes");
    }
};

OPMEND_TEST(KnownLimitsTest)

} // namespace opmend

#include "tst_knownlimits.moc"
