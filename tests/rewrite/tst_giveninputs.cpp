#include "tests/support/support.h"

#include "core/analysis/branchinputs.h"
#include "core/analysis/declaredshapes.h"
#include "core/analysis/dimformula.h"
#include "core/io/files/npy.h"
#include "core/model/queries.h"
#include "core/transforms/simplify.h"

namespace opmend {

class GivenInputsTest : public QObject
{
    Q_OBJECT

    static Model switched()
    {
        return graph(
            R"((float[b,2] x, int64 rate, bool[1] flag, float[b] gain) => (float[b,2] y, float[b] g)
            <int64 high = {16000}>
            { g = Neg(gain) is = Equal(rate, high) both = And(is, flag)
              y = If <then_branch = t () => (float[b,2] u) { u = Tanh(x) },
                      else_branch = e () => (float[b,2] v) { v = Exp(x) }> (both) })");
    }

    static QString inputsOf(const Model &model)
    {
        QStringList texts;
        for (const Declaration &input : requiredInputs(model))
            texts += display(model.value(input.value).name + ':' + input.type.text());
        return texts.join(' ');
    }

private slots:
    void setInputsLeaveOneBranch()
    {
        const Proposal proposal = must(perform(
            switched(), {{"set-input", "rate=16000"}, {"set-input", "flag=[true]"}, {"simplify"}}));
        QCOMPARE(inputsOf(proposal.result()), "x:float32[b,2] gain:float32[b]");
        QCOMPARE(operatorsOf(proposal.result()), "Neg Tanh");
        QCOMPARE(proofOf(proposal.edit), "passed");
    }

    void theOriginalIsFedTheGivenValue()
    {
        Edit edit = must(applyCommand(switched(), {"set-input", "gain=[1, 2, 3]"}));
        QCOMPARE(inputsOf(edit.patch.after), "x:float32[3,2] rate:int64[] flag:bool[1]");
        QCOMPARE(proofOf(edit), "passed");
        edit.givenInputs.begin()->second =
            makeTensor(ElementType::Float, {3}, std::vector{1.F, 2.F, 4.F});
        QCOMPARE(verifyEdit(edit, {}).statusId(), "failed");
    }

    void aValueComesFromAFile()
    {
        const Folder folder;
        must(saveNpy(makeTensor(ElementType::Int64, {}, std::vector<int64_t>{8000}),
                     folder.path("rate.npy")));
        const Model result =
            must(applyCommand(switched(), {"set-input", "rate=" + folder.path("rate.npy")}))
                .patch.after;
        QVERIFY(inferFacts(result).fact(valueNamed(result, "rate")).integers()
                == std::vector<int64_t>{8000});
    }

    void aWrongValueIsExplained_data()
    {
        QTest::addColumn<QString>("argument");
        QTest::addColumn<QString>("message");
        QTest::newRow("no value") << "rate" << "not an input with a value";
        QTest::newRow("name") << "sr=1" << "Its inputs are x, rate, flag, gain";
        QTest::newRow("fraction") << "rate=1.5" << "not a value of int64";
        QTest::newRow("range") << "rate=99999999999999999999" << "not a value of int64";
        QTest::newRow("type") << "rate=int32 5" << "is int64[], but the value is int32[]";
        QTest::newRow("shape") << "flag=[true, false]" << "is bool[1], but the value is bool[2]";
    }

    void aWrongValueIsExplained()
    {
        QFETCH(QString, argument);
        QFETCH(QString, message);
        VERIFY_CONTAINS(errorOf(applyCommand(switched(), {"set-input", argument})), message);
    }

    void switchesAreFound()
    {
        const auto switches = [](const Model &model) {
            QStringList texts;
            for (const BranchInput &each :
                 inputsThatPickBranches(model, inferFacts(model), producerOf(model, "y")))
                texts += display(model.value(each.input).name) + '=' + each.values.join('|');
            texts.sort();
            return texts.join(' ');
        };
        QCOMPARE(switches(switched()), "flag=true|false rate=16000");
        QCOMPARE(switches(graph(R"((float[1] x, bool[1] flag) => (float[1] y)
            { is = IsNaN(x) both = And(is, flag)
              y = If <then_branch = t () => (float[1] u) { u = Tanh(x) },
                      else_branch = e () => (float[1] v) { v = Exp(x) }> (both) })")),
                 "");
    }

    void formulasAreRead_data()
    {
        QTest::addColumn<int>("size");
        const std::map<const char *, int> sizes{{"h + w", 17},
                                                {"2*h - 1", 13},
                                                {"(h//2)", 3},
                                                {"floor(h/2 - 1/2)", 3},
                                                {"ceiling(h/2)", 4},
                                                {"Max(1, h - w, 2)", 2},
                                                {"Min(h, w)**2", 49},
                                                {"Mod(w, h)", 3},
                                                {"((h - 1)//4) + 1", 2},
                                                {"h", -1},
                                                {"h w", -1},
                                                {"h +", -1},
                                                {"x[0]", -1},
                                                {"h/0", -1},
                                                {"sqrt(h)", -1}};
        for (const auto &[name, size] : sizes)
            QTest::newRow(name) << size;
    }

    void formulasAreRead()
    {
        const Dim formula = formulaOf(QTest::currentDataTag());
        QTEST(int(formula.evaluate({{"h", 7}, {"w", 10}}).value_or(-1)), "size");
    }

    void aFormulaFollowsItsParts()
    {
        const Model model = graph(R"((float[a] x, float[b] p, float["a + b"] m) => (float[?] y)
            { c = Concat <axis = 0> (x, p) y = Add(c, m) })");
        QVERIFY(dynamicDimensions(model) == (std::vector<std::string>{"a", "b"}));
        const QString pinned = "x:float32[1] p:float32[7] m:float32[8]";
        const Proposal proposal = must(perform(model, {{"dim", "a=1"}, {"shape", "p=7"}}));
        QCOMPARE(inputsOf(proposal.result()), pinned);
        QCOMPARE(proofOf(proposal.edit), "passed");
        QCOMPARE(
            inputsOf(must(replay({.steps = proposal.recipe}, model, Catalog())).back().result()),
            pinned);
        QCOMPARE(inputsOf(must(perform(model, {{"dim", "a=1"}, {"dim", "b=7"}, {"dim", "a + b=8"}}))
                              .result()),
                 pinned);
    }

    void constantsInAFunctionAreFolded()
    {
        const Model model = graph(R"((float[2] x) => (float[2] y) { y = local.F <slope = 0.5> (x) }
            <domain: "local", opset_import: ["" : 18]>
            F <slope> (a) => (r) { k = Constant <value = float[2] {1, -2}> () e = Erf(k) s = Sinh(e)
                                   l = LeakyRelu <alpha: float = @slope> (s) r = Add(a, l) })");
        const Edit edit = simplify(model);
        const Model &result = edit.patch.after;
        QStringList ops;
        for (const NodeId id : result.nodes(result.header().functions.at(0)))
            ops += display(result.node(id).op);
        QCOMPARE(ops.join(' '), "Constant LeakyRelu Add");
        QCOMPARE(proofOf(edit), "passed");
    }

    void sizesAreFollowedThroughFloats()
    {
        const Model model = graph(R"((float[5,9] x) => (y)
            <float[2,2] other = {7, 2, 6, 3}, int64[1] rows = {0}, float half = {0.5}, float least = {3}>
            { s = Shape(x) f = Cast <to = 1> (s) both = Min(f, other) m = ReduceMax <keepdims = 0> (both, rows)
              h = Mul(m, half) r = Round(h) c = Clip(r, , least) i = Cast <to = 7> (c) y = ConstantOfShape(i) })");
        QCOMPARE(inferFacts(model).type(valueNamed(model, "y")).text(), "float32[2,2]");
    }

    void aLoopKeepsTheShapeThatNoTurnChanges()
    {
        const Model model = graph(R"((float[2,3] x, int64 turns, bool go) => (y)
            { y = Loop <body = b (int64 i, bool c, float[?,?] h) => (bool d, float[?,?] next)
              { d = Identity(c) next = Concat <axis = 1> (h, x) }> (turns, go, x) })");
        QCOMPARE(inferFacts(model).type(valueNamed(model, "y")).text(), "float32[2,?]");
    }
};

OPMEND_TEST(GivenInputsTest)

} // namespace opmend

#include "tst_giveninputs.moc"
