#include "core/rewrite/offers.h"
#include "core/rewrite/opset/modelconversion.h"
#include "core/transforms/planner.h"
#include "core/transforms/simplify.h"
#include "core/transforms/standing.h"
#include "tests/support/support.h"

namespace opmend {

/// What the planner does and advises, against profiles that say one thing each.
class PlannerMovesTest : public QObject
{
    Q_OBJECT

    /// For a profile that takes whatever `yaml` does not mention.
    static Criteria targetWith(const QString &yaml)
    {
        const Folder folder;
        const QString text = "format: 1\nid: t\nunlisted: {verdict: supported}\n" + yaml;
        return {must(Catalog().find(folder.write("t.yaml", text.toUtf8())))};
    }

    static Criteria refusing(const QString &ops, const QString &more = {})
    {
        return targetWith("operators: [{ops: [" + ops + "], verdict: unsupported, why: No.}]\n"
                          + more);
    }

    static Criteria requiring(const QString &op, const QString &condition,
                              const QString &code = "form-unsupported")
    {
        return targetWith(QString("operators: [{ops: [%1], verdict: supported, rules: [{require: "
                                  "'%2', code: %3, why: No.}]}]")
                              .arg(op, condition, code));
    }

    static Model typed(const QString &text, int opset = 18)
    {
        return withInferredOutputs(graph(text, opset));
    }
    static int64_t opsetOf(const Edit &edit)
    {
        return edit.patch.after.standardOpset(edit.patch.after.mainGraph());
    }
    static int errorsAfter(const Edit &edit, const Criteria &criteria)
    {
        return diagnose(edit.patch.after, criteria).errorCount();
    }
    static QString adviceFor(const Model &model, const Criteria &criteria)
    {
        return fixForTarget(model, {criteria}).remarksForShell().join('\n');
    }

    static Model topK()
    {
        return typed("(float[2,40] x) => (y, i) <int64[1] k = {30}> { y, i = TopK(x, k) }", 13);
    }

private slots:
    void aHoleInAProfileIsNoReasonForAnotherOpset()
    {
        // At opset 9, k is an attribute and the rule would hold.
        const Criteria criteria = requiring("TopK", "len(inputs) == 1");
        const Edit edit = fixForTarget(topK(), {criteria});
        QCOMPARE(opsetOf(edit), 13);
        QCOMPARE(errorsAfter(edit, criteria), 1);
    }

    void anOperandReadsTheSameAtEveryOpset()
    {
        const Model old = must(convertOpset(topK(), 9)).patch.after;
        for (const char *condition : {"value(in1) <= 8", "attr.k <= 8", "not const(in1)"}) {
            QCOMPARE(diagnose(topK(), requiring("TopK", condition)).errorCount(), 1);
            QCOMPARE(diagnose(old, requiring("TopK", condition)).errorCount(), 1);
        }
        QCOMPARE(diagnose(old, requiring("TopK", "not present(in1)")).errorCount(), 0);
    }

    void aRefusedHeadStaysRefusedAtAnOlderOpset()
    {
        const Model model = typed(
            R"((float[1,16,9] x, float[1,4,1,1] w_bins) => (y) <int64[4] bins = {1, 4, 4, 9}> {
            d = Reshape(x, bins) t = Transpose <perm = [0, 2, 1, 3]> (d) s = Softmax <axis = 1> (t) y = Conv(s, w_bins) })",
            13);
        const Criteria criteria{builtIn("hailo8")};
        const Model old = must(convertOpset(model, 12)).patch.after;
        QCOMPARE(operatorsOf(old), "Reshape Transpose Transpose Softmax Transpose Conv");
        QCOMPARE(diagnose(old, criteria).errorCount(), 6);
        const Edit edit = fixForTarget(model, {criteria});
        QCOMPARE(opsetOf(edit), 13);
        QCOMPARE(errorsAfter(edit, criteria), 4);
    }

    void reshapesDoNotHideARefusedGroup_data()
    {
        QTest::addColumn<QString>("profile");
        QTest::newRow("pattern") << "patterns: [{match: ['t = Tanh(_)', 'y = Max(t, _)'], marks: "
                                    "[y], verdict: unsupported, code: %1, why: No.}]";
        const QString rule = "operators: [{ops: [%1], verdict: supported, rules: [{require: '%2', "
                             "code: %3, why: No.}]}]";
        QTest::newRow("producer") << rule.arg("Max", R"(producer(in0) != "Tanh")", "%1");
        QTest::newRow("consumers") << rule.arg("Tanh", R"(consumers(out0) != "Max")", "%1");
    }
    void reshapesDoNotHideARefusedGroup()
    {
        QFETCH(QString, profile);
        const Model model =
            typed("(float[2,3,4] x, float[2,3,4] z) => (y) { t = Tanh(x) y = Max(t, z) }");
        const Edit wrapping = must(applyCommand(model, {"rewrite", "to-rank-4"}));
        const auto isTaken = [&](const QString &code) {
            const Standing start =
                Standing::after(Edit::none(model), targetWith(profile.arg(code)));
            const Standing wrapped = start.followedBy(wrapping);
            return std::pair(wrapped.objections < start.objections, wrapped.improvesOn(start));
        };
        QCOMPARE(isTaken("form-unsupported"), std::pair(true, false));
        QCOMPARE(isTaken("fusion-faulty"), std::pair(true, true));
    }

    void aRankThatIsRefusedAfterAnOperatorIsStillMended()
    {
        const Criteria criteria = requiring("Max", R"(producer(in0) != "Tanh" or rank(in0) == 4)");
        const Model model =
            typed("(float[2,3,4] x, float[2,3,4] z) => (y) { t = Tanh(x) y = Max(t, z) }");
        const Standing start = Standing::after(Edit::none(model), criteria);
        QVERIFY(start.followedBy(must(applyCommand(model, {"rewrite", "to-rank-4"})))
                    .improvesOn(start));
    }

    void whatSimplifyingDoesToTheInputsIsSaid()
    {
        const Model model = typed(R"((float[2,3] x, float[3] k = {1, 2, 3}) => (y) {
            t = Transpose(x) u = Transpose(t) y = Add(u, k) })");
        const QStringList notes = simplify(model).notes;
        QCOMPARE(notes.size(), 1);
        QCOMPARE(fixForTarget(model, {refusing("Transpose, Gather")}).notes, notes);
    }

    void theOpsetGoesWhereARuleWantsIt()
    {
        const Model model = typed("(float[2,3] x) => (y) { y = Sin(x) }", 13);
        QCOMPARE(opsetOf(fixForTarget(model, {requiring("Sin", "opset >= 16")})), 16);
        QCOMPARE(opsetOf(fixForTarget(model, {requiring("Sin", "opset <= 11")})), 11);
    }

    void theOpsetRisesJustFarEnoughForAFusedOperator()
    {
        const Model model = typed(
            R"((float[2,8] x) => (y) <float r = {1.4142135}, float one = {1}, float half = {0.5}> {
            d = Div(x, r) e = Erf(d) a = Add(e, one) m = Mul(x, a) y = Mul(m, half) })",
            13);
        const Edit edit = fixForTarget(model, {refusing("Erf")});
        QCOMPARE(operatorsOf(edit.patch.after), "Gelu");
        QCOMPARE(opsetOf(edit), 20);
        QCOMPARE(proofOf(edit), "passed");
    }

    void aDoubtfulOpsetOutweighsDoubtfulNodes()
    {
        const Model model = typed("(float[1,2,4,8] q, float[1,2,4,8] k, float[1,2,4,8] v) => (y) { "
                                  "y = Attention(q, k, v) }",
                                  23);
        const Edit edit = fixForTarget(model, {{builtIn("hailo8")}});
        QCOMPARE(opsetOf(edit), 17);
        QCOMPARE(proofOf(edit), "passed");
    }

    void onlyAKnownRiskIsWorthTheHost()
    {
        const auto fixedWhere = [](const QString &verdict) {
            const Criteria criteria =
                targetWith("operators: [{ops: [Softsign], verdict: " + verdict
                           + ", why: No.}, {ops: [Div], verdict: fallback, why: No.}]");
            return fixForTarget(typed("(float[2] x) => (y) { y = Softsign(x) }"), {criteria});
        };
        QVERIFY(fixedWhere("unknown").isEmpty());
        QCOMPARE(operatorsOf(fixedWhere("doubtful").patch.after), "Abs Add Div");
    }

    void aNodeIsOnTheHostOnlyOnce()
    {
        const Criteria criteria = targetWith(R"(operators:
  - {ops: [Abs, Div], verdict: fallback, why: No.}
  - {ops: [Softsign], verdict: fallback, why: No.}
  - {ops: [Softsign], rules: [{require: 'rank(in0) == 9', else: fallback, why: No.},
                              {require: 'size(in0) == 9', else: fallback, why: No.}]})");
        QVERIFY(
            fixForTarget(typed("(float[2] x) => (y) { y = Softsign(x) }"), {criteria}).isEmpty());
    }

    void anApproximatingPassIsNamed()
    {
        const Model model = typed("(double[4] x) => (y) { y = Floor(x) }");
        VERIFY_CONTAINS(adviceFor(model, {builtIn("glow")}), "with “Turn float64 into float32”.");
    }

    void simplifyingIsAMove()
    {
        const Model model = typed(R"((float[2,3,4] x) => (y) { t = Transpose <perm = [1, 2, 0]> (x)
            u = Transpose <perm = [2, 0, 1]> (t) y = Relu(u) })");
        QCOMPARE(operatorsOf(fixForTarget(model, {refusing("Transpose, Gather")}).patch.after),
                 "Relu");
        QVERIFY(fixForTarget(model, {refusing("Sin")}).isEmpty());
    }

    void halvingGoesOnUntilTheLimitHolds()
    {
        const Criteria criteria = requiring("TopK", "attr.k <= 4", "size-unsupported");
        const Edit edit = fixForTarget(topK(), {criteria});
        QCOMPARE(errorsAfter(edit, criteria), 0);
        QCOMPARE(proofOf(edit), "passed");
    }

    void deepCallsAreInlined()
    {
        constexpr int depth = 8;
        QString text = "(float[2] x) => (float[2] y) { y = local.f0(x) }";
        for (int i = 0; i < depth; ++i)
            text +=
                QString(
                    R"( <domain: "local", opset_import: ["" : 18, "local" : 1]> f%1 (a) => (b) { b = %2(a) })")
                    .arg(i)
                    .arg(i + 1 < depth ? QString("local.f%1").arg(i + 1) : "Relu");
        const Criteria criteria =
            targetWith("import: {functions: custom}\ncustom: {verdict: unsupported, why: No.}");
        QCOMPARE(operatorsOf(fixForTarget(graph(text), {criteria}).patch.after), "Relu");
    }

    void aNodeThatSurvivesKeepsItsName()
    {
        const Model fused =
            simplify(
                typed(
                    R"((float[1,2,4,4] x, float[3,2,1,1] w_k, float[3] w_s, float[3] w_b, float[3] w_m, float[3] p_v) => (y) {
            ["conv"] c = Conv(x, w_k) ["norm"] y = BatchNormalization(c, w_s, w_b, w_m, p_v) })"))
                .patch.after;
        QCOMPARE(fused.node(producerOf(fused, "y")).name, "conv");

        const Model lifted =
            fixForTarget(
                typed(R"((float[1,2,4] x, float[3,2,1] w_k) => (y) { ["conv"] y = Conv(x, w_k) })"),
                {requiring("Conv", "rank(in0) == 4", "rank-unsupported")})
                .patch.after;
        const Node &conv =
            lifted.node(lifted.value(lifted.node(producerOf(lifted, "y")).input(0)).producer);
        QCOMPARE(conv.op, "Conv");
        QCOMPARE(conv.name, "conv");
    }

    void theOfferThatCuresComesFirst()
    {
        Diagnosis diagnosis =
            diagnose(typed("(float[1,2,4,4] x, float[4,2,1,1] w_k) => (y) { y = Conv(x, w_k) }"),
                     requiring("Conv", "present(in2)"));
        offerFixes(diagnosis);
        QVERIFY(diagnosis.findings.at(0).fixes.size() > 2);
        QCOMPARE(diagnosis.findings.at(0).fixes.first(), "write-inputs");
    }

    void approximatingIsAdvisedOnlyIfItHelps()
    {
        const Model model = typed("(float[9] x) => (y) { y = Erf(x) }");
        VERIFY_CONTAINS(adviceFor(model, refusing("Erf")), "--approximate mends the rest");
        QVERIFY(!adviceFor(model, refusing("Erf, Mul")).contains("--approximate"));
    }

    void aSingleSampleIsAdvised()
    {
        const Model model = typed("(float[4,3] x) => (y) { y = Sin(x) }");
        VERIFY_CONTAINS(adviceFor(model, requiring("Sin", "shape(in0)[0] == 1", "own")),
                        "--batch 1");
        QVERIFY(!adviceFor(model, refusing("Sin")).contains("--batch"));
    }

    void sizesAreAdvisedOnlyIfTheyHelp()
    {
        const Model model = typed("(float[n,3] x) => (y) { s = Shape(x) y = ConstantOfShape(s) }");
        VERIFY_CONTAINS(adviceFor(model, refusing("Shape")), "--dim n=SIZE");
        QVERIFY(!adviceFor(typed("(float[n,3] x) => (y) { y = Sin(x) }"), refusing("Sin"))
                     .contains("--dim"));
    }

    void anInputThatPicksABranchIsNamed()
    {
        const Model model = graph(
            R"((float[2] x, int64 rate) => (float[2] y) <int64 high = {16000}> { c = Equal(rate, high)
            y = If <then_branch = a () => (float[2] p) { p = Sin(x) }, else_branch = b () => (float[2] q) { q = Cos(x) }> (c) })");
        VERIFY_CONTAINS(adviceFor(model, refusing("If, Where")), "--set-input rate=16000");
    }

    void aCutIsAdvisedOnlyBesideAHost()
    {
        const Model model =
            typed("(float[2,3] x, float[3,3] w_k) => (y) { r = MatMul(x, w_k) y = Sin(r) }");
        VERIFY_CONTAINS(adviceFor(model, refusing("Sin")), "opmend split");
        QVERIFY(!adviceFor(model, refusing("Sin", "host: false")).contains("split"));
    }

    void whatGoesToTheHostIsLeftAsItIs()
    {
        const Model model = typed(R"((float[2,3] x, float[3,3] w_k) => (y) {
            a = Softsign(x) r = MatMul(a, w_k) s = Sin(r) y = Softsign(s) })");
        QCOMPARE(operatorsOf(fixForTarget(model, {refusing("Sin, Softsign")}).patch.after),
                 "Abs Add Div MatMul Sin Softsign");
    }

    void oneDoubtIsNotTradedForAnother()
    {
        const Criteria criteria =
            targetWith("operators: [{ops: [Softsign], verdict: doubtful, why: Maybe.}, "
                       "{ops: [Div], verdict: unknown, why: Who knows.}]");
        const Model model = typed("(float[3] x) => (y, z) { y = Softsign(x) z = Softsign(x) }");
        QVERIFY(!operatorsOf(fixForTarget(model, {criteria}).patch.after).contains("Div"));
    }

    void aRewriteThatDoesNotHelpSaysWhy()
    {
        VERIFY_CONTAINS(adviceFor(typed("(float[3] x) => (y) { y = Softsign(x) }"),
                                  refusing("Softsign, Div, Reciprocal, Pow")),
                        "into Div, which is refused too");
        VERIFY_CONTAINS(
            adviceFor(typed("(float[2,9] x, int64[1] k) => (y, i) { y, i = TopK(x, k) }"),
                      requiring("TopK", "const(in1)", "size-unsupported")),
            "“k” is not a constant");
    }
};

OPMEND_TEST(PlannerMovesTest)

} // namespace opmend

#include "tst_plannermoves.moc"
