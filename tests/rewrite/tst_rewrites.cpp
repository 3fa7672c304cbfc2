#include "tests/support/support.h"

namespace opmend {

class RewritesTest : public QObject
{
    Q_OBJECT

private slots:
    void aRefusalSaysWhyAndNamesTheNode()
    {
        const Model model = graph(
            R"((float[n,n] x) => (float[n] y) { ["act"] r = Tanh(x) ["diagonal"] y = Einsum <equation = "ii->i"> (r) })");
        VERIFY_CONTAINS(errorOf(applyCommand(model, {"decompose", "Einsum"})),
                        "diagonal. Axis 0 of");
        VERIFY_CONTAINS(errorOf(applyCommand(model, {"decompose", "act"})),
                        "no simpler form of Tanh");
        VERIFY_CONTAINS(errorOf(applyCommand(model, {"decompose", "Conv"})),
                        "no node, tensor or operator");
    }

    void newNodesAreNamedUnderTheOldAndUnusedImportsGo()
    {
        const Model model = graph(
            R"((float[2] x) => (float[2] y) { ["/mlp/act"] y = com.microsoft.QuickGelu(x) })");
        const Model result = must(applyCommand(model, {"decompose", "QuickGelu"})).patch.after;
        for (const NodeId id : result.allNodes())
            QVERIFY(result.node(id).name.starts_with("/mlp/act/"));
        QCOMPARE(result.header().opsets.size(), 1);
    }

    void opsets_data()
    {
        QTest::addColumn<QString>("body");
        QTest::addColumn<int>("from");
        QTest::addColumn<int>("to");
        const auto both = [](const char *name, const char *body, int from, int to) {
            QTest::newRow(name) << body << from << to;
        };
        both("reduce", "<int64[2] a = {-1, 1}> { y = ReduceMean(x, a) }", 18, 7);
        both("softmax down", "{ y = Softmax <axis = 1> (x) }", 13, 11);
        both("softmax up", "{ y = Softmax(x) }", 11, 21);
        both("split", "{ y, b, c = Split <axis = 3, num_outputs = 3> (x) }", 18, 11);
        both("pad axes", "<int64[2] p = {1, 2}, int64[1] a = {-1}> { y = Pad(x, p, , a) }", 19, 10);
        both("resize axes",
             "<int64[2] s = {8, 20}> { y = Resize <axes = [2, 3], mode = \"linear\"> (x, , , s) }",
             19, 11);
        both("upsample", "<float[4] s = {1, 1, 2, 3}> { y = Upsample(x, s) }", 9, 19);
        both("clip and slice",
             "{ c = Clip <min = -0.5> (x) y = Slice <starts = [1], ends = [3], axes = [2]> (c) }",
             9, 18);
        both("missing operators", "{ g = Gelu(x) y = HardSwish(g) }", 20, 11);
        both("shape range", "{ s = Shape <start = 2> (x) y = Cast <to = 1> (s) }", 15, 13);
    }

    void opsets()
    {
        QFETCH(QString, body);
        QFETCH(int, from);
        QFETCH(int, to);
        const Model model = withInferredOutputs(graph("(float[n,3,4,8] x) => (y) " + body, from));
        const Edit edit = must(applyCommand(model, {"opset", QString::number(to)}));
        QCOMPARE(edit.patch.after.standardOpset(model.mainGraph()), to);
        QCOMPARE(proofOf(edit), "passed");
    }

    void whatAnOpsetCannotSayIsRefused()
    {
        const Model model = graph(
            R"((float[n] x) => (float[m] y) <int64[2] p = {1, 1}> { ["ring"] y = Pad <mode = "wrap"> (x, p) })",
            19);
        VERIFY_CONTAINS(errorOf(applyCommand(model, {"opset", "18"})), "ring cannot be converted");
    }
};

OPMEND_TEST(RewritesTest)

} // namespace opmend

#include "tst_rewrites.moc"
