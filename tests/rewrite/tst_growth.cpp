#include "tests/support/support.h"

#include "core/rewrite/engine/tidying.h"
#include "core/transforms/planner.h"

namespace opmend {

/// What keeps the work linear. tests/scripts/growth.py measures the time.
class GrowthTest : public QObject
{
    Q_OBJECT

    static QString localFunction(const QString &name, const QString &nodes)
    {
        return QString(
                   R"( <domain: "local", opset_import: ["" : 11, "local" : 1]> %1 (x) => (y) { %2 })")
            .arg(name, nodes);
    }

    /// Calls one function for each body, in turn.
    static Model callChain(const QStringList &bodies)
    {
        QString calls;
        QString functions;
        for (qsizetype i = 0; i < bodies.size(); ++i) {
            calls += QString("a%1 = local.F%2(a%2) ").arg(i + 1).arg(i);
            functions += localFunction(QString("F%1").arg(i), bodies[i]);
        }
        return graph(
            QString("(float[1,8] a0) => (float[1,8] a%1) { %2}").arg(bodies.size()).arg(calls)
                + functions,
            11);
    }

    /// Each trial of the planner commits an edit and diagnoses the whole model.
    static uint64_t commitsToFix(const Model &model)
    {
        const Criteria criteria{builtIn("glow")};
        const uint64_t first = Transaction(model).commit({}).after.revision();
        fixForTarget(model, {criteria});
        return Transaction(model).commit({}).after.revision() - first;
    }

    static constexpr const char *acceptedBody = "t = Tanh(x) y = Add(t, x)";
    static constexpr const char *refusedBody = "a = Atan(x) b = Atan(a) y = Atan(b)";

private slots:
    void moreFunctionsTakeNoMoreTrials()
    {
        const Model many = callChain(QStringList(40, acceptedBody));
        QCOMPARE(commitsToFix(many), commitsToFix(callChain(QStringList(4, acceptedBody))));
        const Edit edit = fixForTarget(many, {{builtIn("glow")}});
        QCOMPARE(edit.patch.after.allNodes().size(), 80);
        QVERIFY(edit.patch.after.header().functions.empty());
        QCOMPARE(proofOf(edit), "passed");
    }

    void norDoMoreFunctionsThatCannotBeHelped()
    {
        QCOMPARE(commitsToFix(callChain(QStringList(40, refusedBody))),
                 commitsToFix(callChain(QStringList(4, refusedBody))));
    }

    void aHopelessFunctionDoesNotHoldBackTheOthers()
    {
        const Edit edit = fixForTarget(callChain({refusedBody, acceptedBody}), {{builtIn("glow")}});
        QCOMPARE(operatorsOf(edit.patch.after), "F0 Tanh Add");
    }

    void aFunctionGoesWithItsLastCaller()
    {
        const Model model =
            graph("(float[2] x) => (float[2] y) { dead = local.Outer(x) y = local.Shared(x) }"
                      + localFunction("Inner", "y = Neg(x)") + localFunction("Shared", "y = Abs(x)")
                      + localFunction("NeverCalled", "y = Exp(x)")
                      + localFunction("Outer", "t = local.Inner(x) y = local.Shared(t)"),
                  11);
        Rewriter rewriter(model);
        rewriter.removeUnused({valueNamed(model, "dead")});
        dropAbandoned(rewriter, model);
        QStringList names;
        for (const GraphId body : rewriter.model().header().functions)
            names += display(rewriter.model().graph(body).name);
        QCOMPARE(names.join(' '), "Shared NeverCalled");
    }

    void findingsOnOneWayShareTheirOrigin()
    {
        const Model model = graph(
            R"((float[2,3] x, int64[2] s) => (float[2,3] y, float[2,3] z, float[2,3] v) {
            a = Add(s, s) b = Sub(a, s) c = Mul(s, s) y = Reshape(x, b) z = Reshape(x, a) v = Reshape(x, c) })",
            11);
        std::map<NodeId, NodeId> origins;
        for (const Finding &finding : diagnose(model, {builtIn("glow")}).findings) {
            if (finding.code == Code::InputNotConstant)
                origins[finding.node] = finding.origin;
        }
        QCOMPARE(origins[producerOf(model, "y")], producerOf(model, "a"));
        QCOMPARE(origins[producerOf(model, "z")], producerOf(model, "a"));
        QCOMPARE(origins[producerOf(model, "v")], producerOf(model, "c"));
    }
};

OPMEND_TEST(GrowthTest)

} // namespace opmend

#include "tst_growth.moc"
