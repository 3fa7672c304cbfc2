#include "tests/support/support.h"

#include "core/io/files/load.h"
#include "core/model/invariants.h"
#include "core/model/queries.h"
#include "core/session/history.h"

namespace opmend {

class TransactionTest : public QObject
{
    Q_OBJECT

private slots:
    void anEditLeavesTheSnapshotBeforeAlone()
    {
        const Model model = graph("(float[2] x) => (float[2] y) { a = Relu(x) y = Neg(a) }");
        const std::string original = bytesOf(model);
        Transaction edit(model);
        edit.replaceUses(valueNamed(model, "a"), valueNamed(model, "x"));
        edit.removeNode(producerOf(model, "a"));
        const Patch patch = std::move(edit).commit({});
        QCOMPARE(operatorsOf(patch.after), "Neg");
        QCOMPARE(patch.removed, std::vector{producerOf(model, "a")});
        QCOMPARE(patch.changed, std::vector{producerOf(model, "y")});
        QVERIFY(!patch.after.contains(valueNamed(model, "a")));
        QCOMPARE(bytesOf(patch.before), original);
    }

    void usesReachIntoSubgraphs()
    {
        const Model model = graph(R"((bool c, float[2] x) => (float[2] y) { a = Relu(x)
            y = If <then_branch = t () => (float[2] p) { p = Neg(a) }, else_branch = e () => (float[2] q) { q = Abs(x) }> (c) })");
        QCOMPARE(model.value(valueNamed(model, "a")).uses.at(0).node, producerOf(model, "p"));
        QCOMPARE(valuesRead(model, producerOf(model, "y")).size(), 3);
        Transaction edit(model);
        edit.removeNode(producerOf(model, "y"));
        QVERIFY(!edit.model().value(valueNamed(model, "a")).isUsed());
    }

    void undoAndRedoPickSnapshots()
    {
        const Model model = graph("(float[2,4] x, float[4] w_scale) => (float[2,4] y) { y = "
                                  "LayerNormalization(x, w_scale) }");
        History history(model);
        history.push({must(applyCommand(model, {"decompose", "y"}))});
        const std::string edited = bytesOf(history.model());
        QVERIFY(history.isModified());
        history.moveTo(0);
        QCOMPARE(bytesOf(history.model()), bytesOf(model));
        QVERIFY(!history.isModified());
        history.moveTo(1);
        QCOMPARE(bytesOf(history.model()), edited);
    }

    void aContradictionInTheTablesIsFound()
    {
        const Model model = graph("(float[2] x) => (float[2] y) { a = Neg(x) y = Abs(a) }");
        QCOMPARE(brokenInvariants(model), QStringList());
        Transaction edit(model);
        edit.insertNode(model.mainGraph(), {.op = "Relu",
                                            .inputs = {valueNamed(model, "x")},
                                            .outputs = {valueNamed(model, "a")}});
        VERIFY_CONTAINS(brokenInvariants(edit.model()).join(' '),
                        "is not the producer of its output");
    }
};

OPMEND_TEST(TransactionTest)

} // namespace opmend

#include "tst_transaction.moc"
