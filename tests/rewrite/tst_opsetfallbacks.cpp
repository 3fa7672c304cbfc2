#include "core/rewrite/opset/modelconversion.h"
#include "tests/support/support.h"

namespace opmend {

/// Forms that opset 11 lacks reach it as other nodes.
class OpsetFallbacksTest : public QObject
{
    Q_OBJECT

private slots:
    void centredRegionsAreGathered()
    {
        const Model model = withInferredOutputs(graph(
            "(float[1,2,5,6] x) => (y) <float[2,4] r = {1, 1, 4, 3, 2, 2, 2.2, 2.4}, int64[2] i = "
            "{0, 0}> { y = RoiAlign <sampling_ratio = 2, output_height = 2> (x, r, i) }",
            16));
        QCOMPARE(proofOf(must(convertOpset(model, 11))), "passed");
    }

    void reachOpset11_data()
    {
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("operators");
        const auto row = [](const char *name, const char *body, const char *operators) {
            QTest::newRow(name) << QString("(float[1,2,5,6] x, uint8[9] u, bool[3,4] m) => (y) ")
                                       + body
                                << operators;
        };
        row("bytes that wrap", "{ y = Mul(u, u) }", "Cast Cast Mul Cast");
        row("largest byte", "{ y = ReduceMax(u) }", "Cast ReduceMax Cast");
        row("any flag", "<int64[1] a = {1}> { y = ReduceMax(m, a) }", "Cast ReduceMax Cast");
        row("whole exponent", "<int64 k = {3}> { y = Pow(x, k) }", "Pow");
        row("last maximum", "{ r = Round(x) y = ArgMax <axis = 3, select_last_index = 1> (r) }",
            "Round Slice ArgMax Squeeze Add Sub");
        row("wrapping Pad",
            "<int64[2] p = {1, 0}, int64[1] a = {3}> { y = Pad <mode = \"wrap\"> (x, p, , a) }",
            "Slice Concat");
        row("idle antialiasing",
            "<float[4] s = {1, 1, 2, 2}> { y = Resize <mode = \"linear\", antialias = 1> (x, , s) "
            "}",
            "Resize");
        row("aspect ratio",
            "<int64[2] s = {10, 40}> { y = Resize <axes = [2, 3], keep_aspect_ratio_policy = "
            "\"not_larger\"> (x, , , s) }",
            "Resize");
        row("dilated mean", "{ y = AveragePool <kernel_shape = [2, 2], dilations = [2, 2]> (x) }",
            "Conv");
        row("window in the padding",
            "{ y = MaxPool <kernel_shape = [2, 3], strides = [2, 2], pads = [1, 0, 1, 0], "
            "ceil_mode = 1> (x) }",
            "MaxPool");
        row("scattered maximum",
            "<int64[1,1] i = {0}> { n = Neg(x) y = ScatterND <reduction = \"max\"> (x, i, n) }",
            "Neg Concat Gather Max");
    }
    void reachOpset11()
    {
        QFETCH(QString, text);
        QFETCH(QString, operators);
        const Result<Edit> edit = convertOpset(withInferredOutputs(graph(text, 22)), 11);
        QVERIFY2(edit, qPrintable(errorOf(edit)));
        QCOMPARE(operatorsOf(edit->patch.after), operators);
        QCOMPARE(proofOf(*edit), "passed");
    }
};

OPMEND_TEST(OpsetFallbacksTest)

} // namespace opmend

#include "tst_opsetfallbacks.moc"
