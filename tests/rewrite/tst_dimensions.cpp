#include "tests/support/support.h"

#include "core/analysis/declaredshapes.h"
#include "core/commands/assignments.h"
#include "core/transforms/simplify.h"

namespace opmend {

class DimensionsTest : public QObject
{
    Q_OBJECT

    static QString outputType(const Edit &edit)
    {
        const Model &model = edit.patch.after;
        return display(model.graph(model.mainGraph()).outputs.at(0).type.text());
    }

private slots:
    void aPinnedPoolAgreesWithOnnxsInference()
    {
        const Model model =
            graph("(float[1,1,n] x) => (float[1,1,m] y) { y = MaxPool <kernel_shape = [2], strides "
                  "= [2], pads = [1, 1], ceil_mode = 1> (x) }");
        const Edit edit = must(applyCommand(model, {"dim", "n=5"}));
        const Model &result = edit.patch.after;
        QCOMPARE(result.graph(result.mainGraph()).outputs[0].type.text(), "float32[1,1,3]");
        QVERIFY(!result.node(producerOf(result, "y")).attribute("ceil_mode"));
        QCOMPARE(proofOf(edit), "passed");
    }

    void theBatchIsFollowed_data()
    {
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("type");
        QTest::newRow("heads")
            << R"((float[1,5,8] x, float[8] w_g) => (y) <int64[3] g = {1, 1, 8}, int64[4] a = {1, 5, 2, 4}, int64[3] b = {2, 5, 4}, int64[2] c = {1, 40}>
            { gain = Reshape(w_g, g) m = Mul(x, gain) h = Reshape(m, a) t = Transpose <perm = [0, 2, 1, 3]> (h) f = Reshape(t, b)
              k = Transpose <perm = [0, 2, 1]> (f) s = MatMul(f, k) o = MatMul(s, f) y = Reshape(o, c) })"
            << "float32[n,40]";
        QTest::newRow("sequence first")
            << R"((float[1,5,8] x, float[8,8] w_a) => (y) <int64[2] a = {5, 8}, int64[3] b = {5, 1, 8}>
            { t = Transpose <perm = [1, 0, 2]> (x) f = Reshape(t, a) m = MatMul(f, w_a) r = Reshape(m, b) y = Transpose <perm = [1, 0, 2]> (r) })"
            << "float32[n,5,8]";
        QTest::newRow("class token")
            << "(float[1,4,8] x, float[1,1,8] w_t) => (y) { y = Concat <axis = 1> (w_t, x) }"
            << "float32[n,5,8]";
        QTest::newRow("resize")
            << "(float[1,2,3,3] x) => (y) <int64[4] s = {1, 2, 6, 6}> { y = Resize(x, , , s) }"
            << "float32[n,2,6,6]";
        QTest::newRow("squeeze all")
            << "(float[2,3,1] x) => (y) { y = Squeeze(x) }" << "float32[n,3]";
        QTest::newRow("from two")
            << "(float[2,3,4] x, float[1,1,4] w_t) => (y) <int64[3] e = {2, 1, 4}, int64[2] s = "
               "{2, 16}> { t = Expand(w_t, e) c = Concat <axis = 1> (t, x) y = Reshape(c, s) }"
            << "float32[n,16]";
        QTest::newRow("state")
            << R"((float[1,4,3] x, float[1,8,3] w_w, float[1,8,2] w_r, float[1,1,2] w_h) => (y)
            { t = Transpose <perm = [1, 0, 2]> (x) all, y = LSTM <hidden_size = 2> (t, w_w, w_r, , , w_h, w_h) })"
            << "float32[1,n,2]";
        QTest::newRow("only renamed")
            << "(float[b,3,4] x) => (y) <int64[2] s = {1, 12}> { y = Reshape(x, s) }"
            << "float32[n,12]";
    }

    void theBatchIsFollowed()
    {
        QFETCH(QString, text);
        const Model model = withInferredOutputs(graph(text));
        const Edit dynamic = must(applyCommand(model, {"batch", "n"}));
        QTEST(outputType(dynamic), "type");
        QCOMPARE(proofOf(dynamic), "passed");
        const Edit four = must(applyCommand(model, {"batch", "4"}));
        QCOMPARE(outputType(four), outputType(dynamic).replace('n', '4'));
        QVERIFY(!operatorsOf(four.patch.after).split(' ').contains("Shape"));
    }

    void whatMixesSamplesIsNamed()
    {
        const Model model = graph(
            R"((float[1,4] x) => (float[4] y) <int64[1] a = {0}> { ["/pool"] y = ReduceSum <keepdims = 0> (x, a) })");
        VERIFY_CONTAINS(errorOf(applyCommand(model, {"batch", "n"})), "cannot pass /pool");
    }

    void simplifyingKeepsTheBatchChangeable()
    {
        const Model model = graph(
            R"((float[1,5,8] x, float[8,8] w_a) => (float[1,5,8] y) <int64[2] a = {5, 8}, int64[3] b = {5, 1, 8}>
            { t = Transpose <perm = [1, 0, 2]> (x) n = Tanh(t) f = Reshape(n, a) m = MatMul(f, w_a) r = Reshape(m, b)
              u = Transpose <perm = [1, 0, 2]> (r) y = Add(x, u) })");
        const Edit edit = must(applyCommand(simplify(model).patch.after, {"batch", "3"}));
        QCOMPARE(outputType(edit), "float32[3,5,8]");
        QCOMPARE(proofOf(edit), "passed");
    }

    void aBatchThatIsDynamicIsOnlyPinned()
    {
        const Model model =
            graph("(float[b,6] x) => (float[?,?] y) <int64[2] t = {1, -1}> { y = Reshape(x, t) }");
        const Edit edit = must(applyCommand(model, {"batch", "2"}));
        QCOMPARE(outputType(edit), "float32[1,12]");
        QCOMPARE(proofOf(edit), "passed");
    }

    void placeholdersAnswerToTheirNameAndTheirPlace()
    {
        const Model model = graph("(float[None,None] x) => (float[?,?] y) { y = Transpose(x) }");
        QCOMPARE(outputType(must(applyCommand(model, {"dim", "None=3"}))), "float32[3,3]");
        QCOMPARE(outputType(must(perform(model, {{"dim", "x[0]=3"}, {"dim", "x[1]=5"}})).edit),
                 "float32[5,3]");
        QCOMPARE(outputType(must(applyCommand(model, {"shape", "x=3x5"}))), "float32[5,3]");
        QCOMPARE(outputType(must(applyCommand(model, {"batch", "2"}))), "float32[x[1],2]");
        const DimSizes resolved{{"x[0]", 3}, {"x[1]", 5}};
        QVERIFY(resolvedSizes(model, {{"None", 3}, {"x[1]", 5}}) == resolved);
    }

    void pinningReachesEveryDeclaration()
    {
        const Model model = graph(
            R"((float[b,"past + 1"] x, float[b,1] t) => (float[b,total] y) <float[b,"past + 1"] r> { r = Relu(x) y = Concat <axis = 1> (r, t) })");
        const Edit edit = must(perform(model, {{"dim", "past + 1=6"}, {"shape", "t=2x1"}})).edit;
        QCOMPARE(outputType(edit), "float32[2,7]");
        QCOMPARE(codesOf(analyse(edit.patch.after).findings), "");
        QCOMPARE(proofOf(edit), "passed");
        VERIFY_CONTAINS(errorOf(applyCommand(model, {"dim", "batch=1"})),
                        "The dynamic ones are b, past + 1");
    }

    void aSizeThatDoesNotFitChangesNothing()
    {
        const Model model = graph(
            R"((float[b,k] x, float[4,2] w_a) => (float[b,2] y) { ["/fc"] y = MatMul(x, w_a) })");
        VERIFY_CONTAINS(errorOf(applyCommand(model, {"dim", "k=5"})), "does not fit /fc");
    }

    void conversionsGiveValidModelsOrDecline()
    {
        const auto converted = [](const char *text, int from, int to) {
            const Result<Edit> edit =
                applyCommand(graph(text, from), {"opset", QString::number(to)});
            return edit ? proofOf(*edit) : edit.error().message;
        };
        QCOMPARE(converted(R"((float[2,3] x) => (float[2,2,3] y) {
            s = Constant <value = int64[3] {2,2,3}> () y = Expand(x, s) })",
                           13, 7),
                 "passed");
        QCOMPARE(converted(R"((float[1,1,2,2] x) => (float[1,1,1,1] y) {
            y = MaxPool <kernel_shape = [1,1], strides = [2,2], ceil_mode = 1> (x) })",
                           22, 11),
                 "passed");
        VERIFY_CONTAINS(
            converted("(float[3] x) => (float[3] y, bool[3] m) { y, m = Dropout(x) }", 13, 11),
            "mask of Dropout");
        VERIFY_CONTAINS(converted("(int64[3,3] x) => (int64[3,3] y) { y = Trilu(x) }", 14, 7),
                        "cannot be converted to opset 7");
    }

    void shapesParse()
    {
        const auto parsed = [](const char *text) {
            return display(shapeText(must(parseInputShape(text)).second));
        };
        QCOMPARE(parsed("x=1x3xHxW"), "1,3,H,W");
        QCOMPARE(parsed("x=batchx3xheightxwidth"), "batch,3,height,width");
        QCOMPARE(parsed("x=1xmax_length"), "1,max_length");
        QCOMPARE(parsed("a=b=batch, index"), "batch,index");
        VERIFY_CONTAINS(errorOf(parseInputShape("x=1x-3")), "“-3” is neither a size");
    }
};

OPMEND_TEST(DimensionsTest)

} // namespace opmend

#include "tst_dimensions.moc"
