#include "rulecases.h"

#include "core/base/selfchecks.h"
#include "core/rewrite/engine/application.h"
#include "core/rewrite/engine/patternrule.h"
#include "core/rewrite/offers.h"
#include "core/rewrite/registry.h"
#include "core/rewrite/rules/decompose/decomposition.h"
#include "tests/support/support.h"

#include <QScopeGuard>

namespace opmend {

class RulesTest : public QObject
{
    Q_OBJECT

    static std::string operatorAtY(const Model &model)
    {
        return model.node(producerOf(model, "y")).qualifiedOp();
    }

    static const Rule *decompositionFor(const std::string &op)
    {
        const auto found = std::ranges::find_if(decompositionRules(), [&](const Rule &rule) {
            return std::ranges::count(rule.ops, op) > 0;
        });
        return found == decompositionRules().end() ? nullptr : &*found;
    }

    static Result<Edit> applied(const QString &id, const Model &model, const QString &target)
    {
        const Rewrite *rewrite = findRewrite(id);
        if (!rewrite)
            return failure("The registry has no " + id);
        return applyRewrite(
            *rewrite, diagnose(model, {target.isEmpty() ? nullptr : builtIn(target)}),
            rewrite->rule() ? std::vector{producerOf(model, "y")} : std::vector<NodeId>());
    }

    /// The names of the tensors whose producers a rule is offered for.
    static QString offeredAt(const Model &model, const QString &id)
    {
        QStringList names;
        for (const auto &[rule, nodes] :
             rulesFor(diagnose(model, {}), model.nodes(model.mainGraph()))) {
            if (rule->id != id)
                continue;
            for (const NodeId node : nodes)
                names += display(model.value(model.node(node).output(0)).name);
        }
        return names.join(' ');
    }

    const std::vector<RuleCase> m_cases = ruleCases();

private slots:
    void everyRewriteHasACase()
    {
        QSet<QString> covered;
        std::set<std::string> decomposed;
        for (const RuleCase &each : m_cases) {
            covered += each.rewrite;
            if (each.rewrite == "decompose")
                decomposed.insert(operatorAtY(graph(each.text, each.opset)));
        }
        QStringList missing;
        for (const Rule &rule : decompositionRules()) {
            covered += rule.id;
            for (const std::string &op : rule.ops) {
                if (!decomposed.contains(op))
                    missing += rule.id + " on " + display(op);
            }
        }
        for (const Rewrite &rewrite : allRewrites()) {
            if (!covered.contains(rewrite.id()))
                missing += rewrite.id();
        }
        QVERIFY2(missing.isEmpty(), qPrintable("No file in cases/ has " + missing.join(", ")));
    }

    void idsAndDecomposedOperatorsAreUnique()
    {
        for (const Rewrite &rewrite : allRewrites()) {
            QVERIFY2(findRewrite(rewrite.id()) == &rewrite, qPrintable(rewrite.id()));
            QVERIFY(rewrite.id().contains(QRegularExpression("^[a-z0-9-]+$")));
        }
        for (const Rule &rule : decompositionRules()) {
            QVERIFY2(!rule.ops.empty(), qPrintable(rule.id));
            for (const std::string &op : rule.ops)
                QVERIFY2(decompositionFor(op) == &rule, op.c_str());
        }
    }

    void releasedIdsAreStillOffered()
    {
        const QString released =
            "sort-nodes freeze-initializers refresh-shapes unique-names add-imports correct-ir "
            "embed-data match-opset fold-constants remove-no-op inline-branch unroll-loop "
            "equal-ranks expand-operands to-2d reduce-by-axis last-axis matmul-to-gemm "
            "matmul-to-conv gather-to-slice slice-to-gather decompose cast-first int32-indices "
            "move-as-float narrow-float64 widen-float16 widen-bfloat16 float-inputs int32-inputs "
            "fuse-normalization fuse-gelu fuse-hardswish fuse-pixel-shuffle erf-to-tanh "
            "finite-mask raise-opset target-opset target-ir inline-functions look-up-on-host "
            "where-to-arithmetic mod-to-floor force-float32";
        for (const QString &id : released.split(' '))
            QVERIFY2(std::ranges::count(offeredRewrites(), id, &Rewrite::id) == 1, qPrintable(id));
    }

    void keepsTheResults_data()
    {
        QTest::addColumn<size_t>("index");
        for (size_t i = 0; i < m_cases.size(); ++i)
            QTest::newRow(qPrintable(m_cases[i].name)) << i;
    }
    void keepsTheResults()
    {
        QFETCH(size_t, index);
        const RuleCase &each = m_cases[index];
        const Model whole = withInferredOutputs(graph(each.text, each.opset));
        Transaction damaging(whole);
        if (each.damage)
            each.damage(damaging);
        const Model model = std::move(damaging).commit({}).after;

        Result<Edit> edit = applied(each.rewrite, model, each.target);
        QVERIFY2(edit, qPrintable(errorOf(edit)));
        const Model &result = edit->patch.after;
        if (each.operators.isEmpty())
            QVERIFY(!operatorsOf(result).split(' ').contains(
                display(model.node(producerOf(model, "y")).op)));
        else
            QCOMPARE(operatorsOf(result), each.operators);
        if (each.damage) {
            QCOMPARE(codesOf(analyse(result).findings, Verdict::Folded), "");
            QVERIFY(result.header().storage == WeightStorage::AsTheyAre);
        } else {
            QVERIFY(bytesOf(result) != bytesOf(model));
        }
        if (const Rule *own =
                each.rewrite == "decompose" ? decompositionFor(operatorAtY(model)) : nullptr)
            QVERIFY(bytesOf(must(applied(own->id, model, {})).patch.after) == bytesOf(result));

        edit->patch.before = whole;
        QCOMPARE(proofOf(*edit), "passed");
    }

    void aLookAlikeDoesNotDecideForAnother_data()
    {
        QTest::addColumn<QString>("inputs");
        QTest::addColumn<QString>("fitting");
        QTest::addColumn<QString>("unfitting");
        QTest::addColumn<QString>("rewrite");
        const QString loop = "%1 = Loop <body = b (int64 i, bool c, float[2] v) => (bool d, "
                             "float[2] w) { d = %2 w = Neg(v) }> (n, go, x)";
        QTest::newRow("subgraph") << "(float[2] x, bool z) => (y, u) <int64 n = {3}, bool go = {1}>"
                                  << loop.arg("y", "Identity(c)") << loop.arg("u", "And(c, z)")
                                  << "unroll-loop";
        QTest::newRow("producer") << "(float[2] x) => (y, u)"
                                  << "g = HardSigmoid <alpha = 0.16666667> (x) y = Mul(x, g)"
                                  << "h = HardSigmoid(x) u = Mul(x, h)" << "fuse-hardswish";
        const QString zeros = QString(", 0").repeated(299);
        QTest::newRow("large constant")
            << QString("(float[300] x) => (y, u) <float[300] m = {-1e30%1}, float[300] k = {1%1}>")
                   .arg(zeros)
            << "y = Add(x, m)" << "u = Add(x, k)" << "finite-mask";
    }
    void aLookAlikeDoesNotDecideForAnother()
    {
        QFETCH(QString, inputs);
        QFETCH(QString, fitting);
        QFETCH(QString, unfitting);
        QFETCH(QString, rewrite);
        QCOMPARE(offeredAt(graph(QString("%1 { %2 %3 }").arg(inputs, fitting, unfitting)), rewrite),
                 "y");
        QCOMPARE(offeredAt(graph(QString("%1 { %2 %3 }").arg(inputs, unfitting, fitting)), rewrite),
                 "y");
    }

    void aPatternTriesTheOtherOrderWhenItsCheckFails()
    {
        const Model model = graph("(float[2] x) => (float[2] y) <float k = {2}> { y = Mul(k, x) }");
        const Replacement doubling = matching({{
            .pattern = {"y = Mul(x, factor)"},
            .check = [](const Builder &b,
                        const Matched &m) { return b.uniformValue(m["factor"]) == 2; },
            .replace = [](Builder &b, const Matched &m) { return Values{b.add(m["x"], m["x"])}; },
        }});
        Rewriter rewriter(model);
        QVERIFY(rewriter.apply(producerOf(model, "y"), doubling, {}).hasApplied());
        const Edit edit = std::move(rewriter).commit({});
        QCOMPARE(operatorsOf(edit.patch.after), "Add");
        QCOMPARE(proofOf(edit), "passed");
    }

    void noMatchARefusalAndABugAreThreeThings()
    {
        setSelfChecks(false);
        const auto restore = qScopeGuard([] { setSelfChecks(true); });
        const Model model = graph("(float[2] x) => (float[2] y) { y = Relu(x) }");
        const NodeId relu = producerOf(model, "y");
        Rewriter rewriter(model);
        QCOMPARE(rewriter.apply(relu, [](Builder &, const Node &) { return Values(); }, {}).status,
                 Attempt::Status::NoMatch);

        const Attempt refused =
            rewriter.apply(relu, [](Builder &, const Node &) -> Values { refuse("No."); }, {});
        QVERIFY(refused.hasFailed());
        QCOMPARE(refused.error.kind, Error::Kind::Refused);

        QTest::ignoreMessage(QtWarningMsg, QRegularExpression("failed on a Relu.*bug"));
        const auto faulty = [](Builder &b, const Node &node) {
            return Values{b.add(b.op("Neg", node.inputs), node.inputs.at(1))};
        };
        QCOMPARE(rewriter.apply(relu, faulty, {Phrase::verbatim("Faulty")}).error.kind,
                 Error::Kind::Bug);
        const Edit edit = std::move(rewriter).commit({});
        VERIFY_CONTAINS(edit.notes.join(' '),
                        "“Faulty” was left out at Relu → y. Opmend has a bug");
        QVERIFY(bytesOf(edit.patch.after) == bytesOf(model));
    }

    void aSimplificationByItsIdLeavesAloneWhatSimplifyWould()
    {
        const Model model = graph(
            R"((float[2,2,2] x) => (y) { y = local.Turn <order = [1, 0, 2]> (x) } <domain: "local", opset_import: ["" : 18]>
            Turn <order> (a) => (r) { t = Transpose(a) r = Transpose <perm: ints = @order> (t) })");
        VERIFY_CONTAINS(errorOf(applyCommand(model, {"rewrite", "merge-transposes"})),
                        "nothing to change");
    }

    void wideningReachesIntoSequences()
    {
        const Model model =
            graph("(float16[2] x) => (seq(float16[2]) y) { y = SequenceConstruct(x, x) }");
        const Edit edit = must(applyCommand(model, {"rewrite", "widen-float16"}));
        const Model &result = edit.patch.after;
        QCOMPARE(result.graph(result.mainGraph()).outputs[0].type.text(), "sequence<float32[2]>");
        VERIFY_CONTAINS(edit.notes.join(' '), "now float32: x, y.");
        QCOMPARE(proofOf(edit), "passed");
    }

    void wideningReachesEveryAttributeThatNamesAType()
    {
        const Model model =
            withInferredOutputs(graph("(uint8[2,4] x) => (y) <float16 s = {15360}> { y = "
                                      "DequantizeLinear <output_dtype = 10> (x, s) }",
                                      23));
        const Edit edit = must(applyCommand(model, {"rewrite", "widen-float16"}));
        QCOMPARE(inferFacts(edit.patch.after).type(valueNamed(model, "y")).text(), "float32[2,4]");
        QCOMPARE(edit.notes, QStringList{"The interface has changed. These are now float32: y."});
    }
};

OPMEND_TEST(RulesTest)

} // namespace opmend

#include "tst_rules.moc"
