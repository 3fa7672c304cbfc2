#include "core/rewrite/engine/application.h"
#include "core/rewrite/registry.h"
#include "tests/support/support.h"

namespace opmend {

/// Rewrites whose verification must tell the runtime's ways from a fault.
class FormVerificationTest : public QObject
{
    Q_OBJECT

    static Edit rewritten(const QString &id, const QString &text)
    {
        return must(
            applyRewrite(*findRewrite(id), diagnose(withInferredOutputs(graph(text)), {}), {}));
    }

private slots:
    void theKernelsSaturationIsNoFault()
    {
        const Edit edit = rewritten(
            "shift-weights",
            "(uint8[8,2] x) => (y) <int8[2,1] w = {127, 127}> { y = MatMulInteger(x, w) }");
        QCOMPARE(proofOf(edit), "passed");
    }

    void aSqueezeThatDropsADynamicAxisLeavesADoubt()
    {
        const Edit edit =
            rewritten("write-axes", "(float[b,1,4] x) => (float[b,4] y) { y = Squeeze(x) }");
        const Verification verification = verifyEdit(edit);
        QCOMPARE(verification.statusId(), "skipped");
        VERIFY_CONTAINS(verification.reason, "Where a dynamic axis has size 1");
    }
};

OPMEND_TEST(FormVerificationTest)

} // namespace opmend

#include "tst_formverification.moc"
