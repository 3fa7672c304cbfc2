#include "core/rewrite/engine/application.h"
#include "core/rewrite/registry.h"
#include "tests/support/support.h"

namespace opmend {

/// Where an equivalent form would not be one, and the findings that lead to the repairs.
class FormGuardsTest : public QObject
{
    Q_OBJECT

private slots:
    void leavesAlone_data()
    {
        QTest::addColumn<QString>("rewrite");
        QTest::addColumn<QString>("text");
        const auto row = [](const char *name, const char *rewrite, const char *text) {
            QTest::newRow(name) << rewrite << text;
        };
        row("axis that may be 1", "write-axes",
            "(float[b,1,4] x) => (y) { s = Squeeze(x) y = Relu(s) }");
        row("size that may be 0", "omit-idle-attributes",
            "(float[b,0] x) => (y) <int64[2] s = {0, 3}> { y = Reshape <allowzero = 1> (x, s) }");
        row("window that overhangs", "omit-idle-attributes",
            "(float[1,1,5] x) => (y) { y = MaxPool <kernel_shape = [2], strides = [2], ceil_mode = "
            "1> (x) }");
        row("zero point that gives the type", "omit-inputs",
            "(float[2] x) => (y) <float s = {1}, int8 z = {0}> { y = QuantizeLinear(x, s, z) }");
        row("rounded size", "resize-by-sizes",
            "(float[1,1,3] x) => (y) <float[3] s = {1, 1, 1.5}> { y = Resize(x, , s) }");
        row("pads that follow the size", "write-pads",
            R"((float[1,1,h] x, float[1,1,3] w_k) => (y) { y = Conv <auto_pad = "SAME_UPPER", strides = [2]> (x, w_k) })");
        row("padding that is not counted", "pads-apart",
            "(float[1,1,5] x) => (y) { y = AveragePool <kernel_shape = [2], pads = [0, 1]> (x) }");
        row("bias for each row", "gemm-full-bias",
            "(float[2,3] x, float[3,4] w_k, float[2,1] w_c) => (y) { y = Gemm(x, w_k, w_c) }");
        row("levels that the caller sees", "quantize-as-int8",
            "(float[2] x) => (q, y) <float s = {1}> { q = QuantizeLinear(x, s) y = "
            "DequantizeLinear(q, s) }");
        row("sizes that may broadcast", "limit-rank",
            "(float[2,a,2,2,2] x, float[2,b,2,2,2] u) => (y) { y = Add(x, u) }");
        row("unknown number of parts", "sequences-to-tensors",
            "(float[n] x) => (y) <int64 k = {2}> { s = SplitToSequence(x, k) y = SequenceLength(s) "
            "}");
    }
    void leavesAlone()
    {
        QFETCH(QString, rewrite);
        QFETCH(QString, text);
        QVERIFY(!applyRewrite(*findRewrite(rewrite), diagnose(graph(text), {}), {}));
    }

    void noTensorOfAHighRankRemains()
    {
        const Model model = withInferredOutputs(graph(
            "(float[b,4,6,2] x) => (y) <int64[6] s = {-1, 2, 2, 3, 2, 2}, int64[3] t = {-1, 4, 2}> "
            "{ r = Reshape(x, s) p = Transpose <perm = [0, 1, 3, 2, 4, 5]> (r) e = Exp(p) y = "
            "Reshape(e, t) }"));
        const Edit edit = must(applyRewrite(*findRewrite("limit-rank"), diagnose(model, {}), {}));
        const Analysis analysis = inferFacts(edit.patch.after);
        for (const ValueId id : edit.patch.after.allValues())
            QVERIFY(analysis.type(id).shape.value_or(Shape(5)).size() <= 4);
        QCOMPARE(proofOf(edit), "passed");
    }

    void aCastIsBlamedForItsReaders()
    {
        const Model model = graph("(float16[2] x, bool[2] m) => (float16[2] y) <float16[2] f> { f "
                                  "= Cast <to = 1> (m) y = Mul(x, f) }");
        const Findings findings = analyse(model).findings;
        QCOMPARE(codesOf(findings), "attribute-value input-type");
        const auto blame = std::ranges::find_if(
            findings, [](const Finding &each) { return each.code == Code::AttributeValue; });
        QVERIFY(blame->node == producerOf(model, "f"));
    }

    void anInputMustFitItsInitializer()
    {
        const QString text =
            "(float[%1] w) => (float[3] y) <float[3] w = {1, 2, 3}> { y = Relu(w) }";
        QCOMPARE(codesOf(analyse(graph(text.arg("2"))).findings, Verdict::Invalid), "shape-stale");
        QCOMPARE(codesOf(analyse(graph(text.arg("n"))).findings, Verdict::Invalid), "");
    }
};

OPMEND_TEST(FormGuardsTest)

} // namespace opmend

#include "tst_formguards.moc"
