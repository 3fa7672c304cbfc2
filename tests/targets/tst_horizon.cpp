#include "tests/support/support.h"

#include "core/diagnosis/diagnosis.h"

namespace opmend {

/// The verdicts are those of hb_mapper checker 1.24.3.
class HorizonTest : public QObject
{
    Q_OBJECT

private slots:
    void verdicts_data()
    {
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("onX5AndX3");
        const auto row = [](const char *name, const char *inputs, const char *body,
                            const char *verdicts) {
            QTest::newRow(name) << QString("(%1) => (y) %2").arg(inputs, body) << verdicts;
        };
        const char *image = "float[1,4,8,8] x";
        const char *signal = "float[1,4,8] x";
        row("product with weights", "float[1,4,8] x, float[8,6] w_a", "{ y = MatMul(x, w_a) }",
            "supported supported");
        row("activation of a signal", signal, "{ y = Tanh(x) }", "supported fallback");
        row("maximum", "float[1,4,8,8] x, float[1,4,8,8] z", "{ y = Max(x, z) }",
            "supported fallback");
        row("long reduction", "float[1,2,8400] x", "{ y = ReduceMax <axes = [2]> (x) }",
            "fallback fallback");
        row("1-D global pool", signal, "{ y = GlobalAveragePool(x) }", "supported supported");
        row("1-D pool with pads", signal, "{ y = MaxPool <kernel_shape = [3], pads = [1, 1]> (x) }",
            "unsupported unsupported");
        row("1-D Pad", signal, "<int64[6] p = {0, 0, 2, 0, 0, 2}> { y = Pad(x, p) }",
            "unsupported unsupported");
        row("1-D ConvTranspose", "float[1,4,8] x, float[4,4,2] w_k",
            "{ y = ConvTranspose <strides = [2]> (x, w_k) }", "unsupported unsupported");
        row("causal Conv", "float[1,4,8] x, float[4,4,3] w_k",
            "{ y = Conv <pads = [2, 0]> (x, w_k) }", "unsupported unsupported");
        row("Pad merged into a Conv", "float[1,4,1,64] x, float[4,4,1,33] w_k",
            "<int64[8] p = {0, 0, 0, 2, 0, 0, 0, 0}> { t = Pad(x, p) y = Conv(t, w_k) }",
            "supported unsupported");
        row("cubic", image,
            "<float[0] r = {}, float[4] s = {1, 1, 2, 2}> { y = Resize <mode = \"cubic\", "
            "coordinate_transformation_mode = \"align_corners\"> (x, r, s) }",
            "fallback fallback");
        row("infinities in a mask", "float[1,1,1,2] x",
            "<bool[2] m = {1, 0}, float[2] k = {-inf, -inf}> { y = Where(m, k, x) }",
            "doubtful doubtful");
        row("average without the padding", image,
            "{ y = AveragePool <kernel_shape = [3, 3], pads = [1, 1, 1, 1]> (x) }",
            "doubtful doubtful");
        row("one bias for all", "float[4,8] x, float[8,6] w_a, float[1] w_c",
            "{ y = Gemm(x, w_a, w_c) }", "doubtful doubtful");
        row("enlarged after a Reshape", "float[1,4,4,2] x, float[1,5,5,2] w_a",
            "<int64[4] s = {16, 1, 1, 2}> { r = Reshape(x, s) y = Add(r, w_a) }",
            "doubtful doubtful");
        row("int64 Transpose", "int64[2,4] x", "{ y = Transpose(x) }", "unsupported unsupported");
        row("refused but constant", "float[1,4] w_a", "{ y = Hardmax(w_a) }", "folded folded");
        row("quantized weights", "int8[4] w_q", "<float s = {1}> { y = DequantizeLinear(w_q, s) }",
            "unsupported unsupported");
    }

    void verdicts()
    {
        QFETCH(QString, text);
        const Model model = graph(text, 11);
        const auto factsOnly = std::make_shared<Analysis>(inferFacts(model));
        QStringList found;
        for (const char *target : {"horizon-x5", "horizon-x3"})
            found += verdictId(
                diagnose(model, {builtIn(target)}, factsOnly).verdicts.at(producerOf(model, "y")));
        QTEST(found.join(' '), "onX5AndX3");
    }

    void anInputMustBeRead()
    {
        const Model model = graph(
            "(float[1,4] x, float[2] z) => (float[1,4] y, int64[1] s) { y = Relu(x) s = Shape(z) }",
            11);
        const Findings findings = diagnose(model, {builtIn("horizon-x5")}).findings;
        QVERIFY(std::ranges::any_of(findings, [&](const Finding &finding) {
            return finding.value == valueNamed(model, "z")
                   && finding.verdict == Verdict::Unsupported;
        }));
    }
};

OPMEND_TEST(HorizonTest)

} // namespace opmend

#include "tst_horizon.moc"
