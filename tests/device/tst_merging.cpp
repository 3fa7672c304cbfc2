#include "specimens.h"

#include "core/commands/proof.h"
#include "core/io/files/load.h"
#include "tests/support/program.h"

namespace opmend {

class MergingTest : public QObject
{
    Q_OBJECT

    Result<Edit> merge(const Model &first, const Model &second,
                       const QString &connections = {}) const
    {
        return applyCommand(first, {.name = "merge",
                                    .argument = m_folder.save("second.onnx", second),
                                    .options = {{"connect", connections}}});
    }

    static Model withNamesOfItsOwn(const char *op, int opset)
    {
        return graph(QString("(float[n,2,3] input, float[3] w_k) => (float[n,2,3] output) "
                             "{ [\"node\"] t = Mul(input, w_k) output = %1(t) }")
                         .arg(op),
                     opset);
    }

    Folder m_folder;

private slots:
    void opsetsAndNamesMayClash()
    {
        // Before opset 13, Softmax takes all axes from the second on together.
        const Edit edit =
            must(merge(withNamesOfItsOwn("Softmax", 11), withNamesOfItsOwn("Abs", 18)));
        QCOMPARE(interfaceText(edit.patch.after), "input float32[n,2,3] => output float32[n,2,3]");
        QCOMPARE(edit.patch.after.standardOpset(edit.patch.after.mainGraph()), 18);
        QCOMPARE(codesOf(analyse(edit.patch.after).findings), "");
        QCOMPARE(proofOf(edit), "passed");
        QCOMPARE(verifyEdit(damaged(edit, "Abs", [](Node &node) { node.op = "Neg"; })).statusId(),
                 "failed");
    }

    void whatIsNotConnectedStaysApart()
    {
        const Model model = withNamesOfItsOwn("Relu", 18);
        const Edit apart = must(merge(model, model, "none"));
        QCOMPARE(interfaceText(apart.patch.after),
                 "input float32[n,2,3], input_1 float32[n_2,2,3] => output float32[n,2,3], "
                 "output_1 float32[n_2,2,3]");
        QCOMPARE(proofOf(apart), "passed");
        const Edit sharing = must(merge(model, model, "input=input"));
        QCOMPARE(interfaceText(sharing.patch.after),
                 "input float32[n,2,3] => output float32[n,2,3], output_1 float32[n,2,3]");
        QCOMPARE(proofOf(sharing), "passed");
    }

    void oneTensorFeedsSeveralInputs()
    {
        const Model pair =
            graph("(float[n,2,3] a, float[n,2,3] b) => (float[n,2,3] y) { y = Mul(a, b) }");
        QCOMPARE(proofOf(must(merge(withNamesOfItsOwn("Relu", 18), pair, "output=a\noutput=b"))),
                 "passed");
    }

    void branchesComeAlong()
    {
        const Model second =
            graph(R"((float[n,2,3] t, bool flag) => (float[n,2,3] y) { y = If(flag) <
            then_branch = a () => (float[n,2,3] output) { output = Neg(t) },
            else_branch = b () => (float[n,2,3] input) { input = Abs(t) }> })");
        const Edit edit = must(merge(withNamesOfItsOwn("Relu", 13), second, "output=t"));
        QCOMPARE(interfaceText(edit.patch.after),
                 "input float32[n,2,3], flag bool[] => y float32[n,2,3]");
        QCOMPARE(proofOf(edit), "passed");
    }

    void misfitsAreNamed()
    {
        const Model first = withNamesOfItsOwn("Relu", 18);
        const Model pair = graph("(float[4] a, float[4] b) => (float[4] y) { y = Add(a, b) }");
        VERIFY_CONTAINS(errorOf(merge(first, pair)), "Say what to connect");
        VERIFY_CONTAINS(errorOf(merge(first, pair, "output=a")), "but “a” takes float32[4]");
        VERIFY_CONTAINS(errorOf(merge(first, pair, "output=c")), "the second takes “a”, “b”");
        VERIFY_CONTAINS(errorOf(merge(pair, pair, "y=a\nb=a")), "connected twice");
    }

    void thePartsOfASplitJoinAgain()
    {
        m_folder.save("whole.onnx", anchorFreeDetector());
        QCOMPARE(runProgramIn(m_folder, "split whole.onnx --target rknn -o parts").status, 0);
        QCOMPARE(runProgramIn(
                     m_folder,
                     "merge parts/part_00.onnx parts/part_01.onnx -o again.onnx --require-verified")
                     .status,
                 0);
        QCOMPARE(runProgramIn(m_folder, "compare whole.onnx again.onnx --require-verified").status,
                 0);
    }

    void onlyTheFirstModelMayBeReplaced()
    {
        m_folder.save("a.onnx", graph("(float[2] x) => (float[2] y) { y = Relu(x) }"));
        m_folder.save("b.onnx", graph("(float[2] u) => (float[2] v) { v = Neg(u) }"));
        const QByteArray second = m_folder.read("b.onnx");
        QCOMPARE(runProgramIn(m_folder, "merge a.onnx b.onnx -o b.onnx").status, 2);
        QCOMPARE(m_folder.read("b.onnx"), second);
        QCOMPARE(runProgramIn(m_folder, "merge a.onnx b.onnx -o a.onnx").status, 0);
    }
};

OPMEND_TEST(MergingTest)

} // namespace opmend

#include "tst_merging.moc"
