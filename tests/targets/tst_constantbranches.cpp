#include "core/transforms/planner.h"
#include "tests/support/support.h"

namespace opmend {

/// ONNX Runtime inlines an If with a constant condition itself, and not reliably.
class ConstantBranchesTest : public QObject
{
    Q_OBJECT

private slots:
    void inlinesThemFirst_data()
    {
        QTest::addColumn<QString>("target");
        QTest::newRow("CPU") << "onnxruntime";
        QTest::newRow("QNN") << "qnn";
    }

    void inlinesThemFirst()
    {
        QFETCH(QString, target);
        const Criteria criteria{builtIn(target)};
        const Model model = graph(
            "(float[4] x, float[4] w_k) => (float[4] y) <bool c = {0}> { k = If (c) <then_branch = "
            "t () => (float[4] u) { u = Neg(w_k) }, else_branch = e () => (float[4] v) { v = "
            "Identity(w_k) }> y = Add(x, k) }",
            18);
        QVERIFY(diagnose(model, criteria).verdicts.at(producerOf(model, "k")) > Verdict::Supported);
        const Model fixed = fixForTarget(model, {.criteria = criteria}).patch.after;
        for (const NodeId id : fixed.allNodes())
            QVERIFY(!fixed.node(id).is("If"));
    }
};

OPMEND_TEST(ConstantBranchesTest)

} // namespace opmend

#include "tst_constantbranches.moc"
