#include "tests/support/support.h"

#include "core/causes/explaining.h"
#include "core/commands/pipeline.h"
#include "core/rewrite/offers.h"
#include "core/session/examples.h"
#include "core/targets/profile/catalog.h"

namespace opmend {

class CausesTest : public QObject
{
    Q_OBJECT

    static Explanation explained(const Model &model, const Criteria &criteria)
    {
        Diagnosis diagnosis = diagnose(model, criteria);
        offerFixes(diagnosis);
        return withCures(explain(std::make_shared<const Diagnosis>(diagnosis)));
    }

    static QString kindsOf(const Explanation &explanation)
    {
        QStringList kinds;
        for (const Cause &cause : explanation.causes) {
            if (cause.errorCount() > 0)
                kinds += cause.kindId();
        }
        return kinds.join(' ');
    }

    /// Its shape arithmetic is refused only for the dynamic rows; the lookup is in any case.
    static Model embedding()
    {
        return graph(
            R"((int64[rows,4] ids, float[9,6] w_table) => (float[rows,24] y) <int64[1] zero = {0}, int64[1] rest = {-1}> {
            x = Gather(w_table, ids) s = Shape(x) count = Gather(s, zero) size = Concat <axis = 0> (count, rest) y = Reshape(x, size) })",
            13);
    }

private slots:
    void sizesExplainOnlyWhatPinningMends()
    {
        const Model model = embedding();
        const Explanation explanation = explained(model, {builtIn("hailo8")});
        QCOMPARE(kindsOf(explanation), "sizes fault");
        QCOMPARE(explanation.causes[0].place.value, valueNamed(model, "ids"));
        QVERIFY(explanation.mutedNodes().contains(producerOf(model, "count")));
        QVERIFY(!explanation.mutedNodes().contains(producerOf(model, "x")));

        const Model pinned = must(applyCommand(model, {"dim", "rows=3"})).patch.after;
        QCOMPARE(diagnose(pinned, {builtIn("hailo8")}).errorCount(),
                 explanation.causes[1].errorCount());
    }

    void dynamicSizesThatNothingMindsAreNoCause()
    {
        QCOMPARE(kindsOf(explained(graph("(float[n,4] x) => (float[n,4] y) { y = Rulu(x) }"),
                                   {builtIn("onnxruntime")})),
                 "fault");
    }

    void everyFindingHasOneCauseAndEveryCureHelps()
    {
        std::vector<Model> models{embedding()};
        for (const Example &example : allExamples())
            models.push_back(must(buildExample(example.id)));
        int cures = 0;
        for (const ProfilePtr &target : Catalog().all()) {
            for (const Model &model : models) {
                const Explanation explanation = explained(model, {target});
                std::multiset<const Finding *> sorted;
                for (const Cause &cause : explanation.causes) {
                    sorted.insert(cause.findings.begin(), cause.findings.end());
                    sorted.insert(cause.consequences.begin(), cause.consequences.end());
                    for (const Cause::Cure &cure : cause.cures) {
                        if (cure.commands[0].name != "rewrite" || cause.errorCount() == 0)
                            continue;
                        const Diagnosis cured = diagnose(
                            must(applyCommand(model, cure.commands[0], {target})).patch.after,
                            {target});
                        const Finding &fault = *cause.findings.front();
                        QVERIFY(std::ranges::none_of(cured.findings, [&](const Finding &each) {
                            return each.node == fault.node && each.reason() == fault.reason();
                        }));
                        ++cures;
                    }
                }
                QVERIFY(std::ranges::equal(sorted, listOf(explanation.diagnosis->findings)));
            }
        }
        QVERIFY(cures > 20);
    }

    void aCureIsOneForMostOfItsFindings()
    {
        const Model model = graph(R"((float[1,4,8,8] x) => (float[1,4,8,8] y) {
            a = Mean(x) b = Mean(a, x) c = Mean(b, a) y = Mean(c, b) })",
                                  13);
        const Cause cause = explained(model, {builtIn("rknn")}).causes.at(0);
        QCOMPARE(cause.findings.size(), 4);
        const Model cured =
            must(perform(model, cause.cures.at(0).commands, {builtIn("rknn")})).result();
        QVERIFY(operatorsOf(cured).count("Mean") <= 1);
    }

    void whatALogStoppedAtComesFirst()
    {
        const Model model = graph(
            R"((float[n,4] x) => (float[n,4] y) { ["a"] a = Relu(x) ["odd"] y = Sin(a) })", 13);
        const Criteria criteria{builtIn("rknn"),
                                std::make_shared<LogReading>(
                                    readLog(LogText("Error: unsupported operator Sin in node odd"),
                                            model, analyse(model), Catalog(), builtIn("rknn")))};
        const Explanation explanation = explained(model, criteria);
        QCOMPARE(kindsOf(explanation), "fault sizes");
        QCOMPARE(explanation.causes[0].place.node, producerOf(model, "y"));
    }

    void aLoggedNodeInADetectorsHeadBelongsToItsCause()
    {
        const Model model =
            withInferredOutputs(graph(R"((float[1,3,4,4] x, float[6,3,1,1] w_k) => (y)
            <int64[5] s = {1, 2, 3, 4, 4}> {
            ["head"] h = Conv(x, w_k) a = Reshape(h, s)
            ["cells"] c = Transpose <perm = [0, 1, 3, 4, 2]> (a) y = Sigmoid(c) })",
                                      13));
        const LogText log(
            "UnsupportedShuffleLayerError in op cells: Failed to determine type of layer");
        const Criteria criteria{
            builtIn("hailo8"), std::make_shared<LogReading>(readLog(log, model, analyse(model),
                                                                    Catalog(), builtIn("hailo8")))};
        const Cause cause = explained(model, criteria).causes.at(0);
        QCOMPARE(cause.kind, Cause::Kind::Tail);
        QCOMPARE(cause.place.node, producerOf(model, "c"));
        QCOMPARE(cause.cures.at(0).commands[0].name, "split");
    }

    void anInputThatPicksABranchIsACause()
    {
        const Model model = graph(R"((bool fast, float[1,4] x) => (float[1,4] y) {
            y = If <then_branch = t () => (float[1,4] p) { p = Relu(x) }, else_branch = e () => (float[1,4] q) { q = Neg(x) }> (fast) })",
                                  13);
        const Cause cause = explained(model, {builtIn("opencv")}).causes.at(0);
        QCOMPARE(cause.kindId(), "switch");
        QCOMPARE(cause.cures.size(), 2);
        QVERIFY(
            !operatorsOf(must(perform(model, cause.cures[0].commands)).result()).contains("If"));
    }

    void aFaultInTheBranchThatStaysIsNoConsequence()
    {
        const Model model = graph(R"((bool fast, float[1,4] x) => (float[1,4] y) {
            y = If <then_branch = t () => (float[1,4] p) { p = Selu(x) }, else_branch = e () => (float[1,4] q) { q = Selu(x) }> (fast) })",
                                  13);
        const Explanation explanation = explained(model, {builtIn("hailo8")});
        QCOMPARE(kindsOf(explanation), "switch fault");
        QCOMPARE(explanation.causes[0].errorCount(), 2);
    }

    void adviceForTheWindowIsNoCommandLine()
    {
        const Edit edit = must(applyCommand(embedding(), {"fix"}, {builtIn("hailo8")}));
        VERIFY_CONTAINS(edit.remarksForShell().join(' '), "--dim rows=SIZE");
        VERIFY_CONTAINS(edit.remarks().join(' '), "needs sizes");
        QVERIFY(!edit.remarks().join(' ').contains("--"));
    }

    void aStepThatIsLeftOutIsNotTaken()
    {
        for (const Example &example : allExamples()) {
            const Model model = must(buildExample(example.id));
            const Criteria criteria{builtIn(example.target)};
            for (const char *name : {"fix", "simplify"}) {
                for (const auto &[kind, times] :
                     must(applyCommand(model, {name}, criteria)).counts) {
                    if (kind.id.isEmpty())
                        continue;
                    const Edit edit = must(applyCommand(
                        model, {.name = name, .options = {{"without", kind.id}}}, criteria));
                    QVERIFY2(!edit.counts.contains(kind), qPrintable(kind.id));
                    QCOMPARE(codesOf(analyse(edit.patch.after).findings).size()
                                 <= codesOf(analyse(model).findings).size(),
                             true);
                }
            }
        }
        VERIFY_CONTAINS(errorOf(applyCommand(
                            embedding(), {.name = "fix", .options = {{"without", "nonsense"}}})),
                        "no rewrite");
    }
};

OPMEND_TEST(CausesTest)

} // namespace opmend

#include "tst_causes.moc"
