#include "tests/support/support.h"

#include "core/io/files/save.h"
#include "core/model/queries.h"
#include "core/partition/devicecut.h"
#include "core/partition/partfiles.h"
#include "core/partition/splitting.h"
#include "core/session/examples.h"
#include "core/transforms/planner.h"

namespace opmend {

class PlannerTest : public QObject
{
    Q_OBJECT

    static Model detector()
    {
        return withInferredOutputs(graph(
            R"((float[1,3,4,4] x, float[8,3,1,1] w_a, float[8,8,1,1] w_box, float[2,8,1,1] w_class, float[1,2,1,1] w_bins) => (y)
            <int64[3] flat = {1, 10, 16}, int64[2] parts = {8, 2}, int64[4] bins = {1, 4, 2, 16}, int64[3] sides = {1, 4, 16}> {
            ["stem"] f = Conv(x, w_a) ["box"] b = Conv(f, w_box) ["class"] c = Conv(f, w_class) both = Concat <axis = 1> (b, c) r = Reshape(both, flat)
            boxes, classes = Split <axis = 1> (r, parts) d = Reshape(boxes, bins) t = Transpose <perm = [0, 2, 1, 3]> (d) s = Softmax <axis = 1> (t)
            e = Conv(s, w_bins) distances = Reshape(e, sides) scores = Sigmoid(classes) y = Concat <axis = 1> (distances, scores) })",
            13));
    }

private slots:
    void everyExampleIsFixed()
    {
        for (const Example &example : allExamples()) {
            const Model model = must(buildExample(example.id));
            const Criteria criteria{builtIn(example.target)};
            QVERIFY(diagnose(model, criteria).errorCount() > 0);
            const Edit edit = fixForTarget(model, {criteria});
            QCOMPARE(diagnose(edit.patch.after, criteria).errorCount(), 0);
            QCOMPARE(proofOf(edit), "passed");
        }
    }

    void theSmallestCureIsChosen()
    {
        const Model model = graph("(uint8[1,4,3] x) => (float[1,3,4] y) { t = Transpose <perm = "
                                  "[0, 2, 1]> (x) y = Cast <to = 1> (t) }",
                                  11);
        const Edit edit = fixForTarget(model, {{builtIn("tensorrt-8.6")}});
        QCOMPARE(operatorsOf(edit.patch.after), "Cast Transpose Cast");
        QCOMPARE(proofOf(edit), "passed");
    }

    void aChangeOfInterfaceIsReportedAndProved()
    {
        const Model model = graph("(int64[1,6] ids, float[20,4] w_table) => (float[1,6,4] y) { e = "
                                  "Gather(w_table, ids) y = Relu(e) }",
                                  13);
        const Edit edit = fixForTarget(model, {{builtIn("hailo8")}});
        QCOMPARE(operatorsOf(edit.patch.after), "Relu");
        VERIFY_CONTAINS(edit.notes.join(' '), "Feed “w_table_of_ids”");
        QCOMPARE(proofOf(edit), "passed");
        // A mere fallback does not justify one.
        QVERIFY(!fixForTarget(model, {{builtIn("horizon-x5")}})
                     .remarksForShell()
                     .join(' ')
                     .contains("interface"));
    }

    void whatADecompositionLooksUpGoesToTheHost()
    {
        const Model model = graph(
            R"((float[1,3,8] x, int64[1,3] at, float[9,2] w_cos, float[9,2] w_sin) => (float[1,3,8] y)
            { y = com.microsoft.RotaryEmbedding(x, at, w_cos, w_sin) })",
            14);
        const Criteria criteria{builtIn("hailo8")};
        const Edit edit = fixForTarget(model, {criteria});
        QCOMPARE(diagnose(edit.patch.after, criteria).errorCount(), 0);
        VERIFY_CONTAINS(edit.notes.join(' '), "Feed “w_cos_of_at”");
        QCOMPARE(proofOf(edit), "passed");
    }

    void approximationsAreOptIn()
    {
        const Folder folder;
        const QString profile = "format: 1\nid: t\nunlisted: {verdict: supported}\noperators: "
                                "[{ops: [Erf], verdict: unsupported, why: No.}]";
        const Criteria criteria{must(Catalog().find(folder.write("t.yaml", profile.toUtf8())))};
        const Model model = graph("(float[9] x) => (float[9] y) { y = Erf(x) }");
        QVERIFY(fixForTarget(model, {criteria}).isEmpty());
        QCOMPARE(fixForTarget(model, {criteria, true}).exactness, Exactness::Approximate);
    }

    void missingSizesAreNamed()
    {
        const Model model = graph("(float[n,4] x) => (float[n,4] y) { y = Relu(x) }", 11);
        VERIFY_CONTAINS(fixForTarget(model, {{builtIn("glow")}}).remarksForShell().join(' '),
                        "--dim n=SIZE");
    }

    void aDetectorIsCutAtItsLastConvolutions()
    {
        const Diagnosis diagnosis = diagnose(detector(), {builtIn("hailo8")});
        const Parts parts = must(splitForTarget(diagnosis));
        QCOMPARE(parts.size(), 2);
        QCOMPARE(parts[0].endNodes(), QStringList({"box", "class"}));
        QCOMPARE(diagnose(parts[0].model, diagnosis.criteria).errorCount(), 0);
        QCOMPARE(verifyParts(diagnosis.model, modelsOf(parts)).statusId(), "passed");
        VERIFY_CONTAINS(
            fixForTarget(diagnosis.model, {diagnosis.criteria}).remarksForShell().join(' '),
            "End the device part at box, class");
    }

    void aPieceRunsAlone()
    {
        const Diagnosis diagnosis = diagnose(detector(), {});
        const Model &model = diagnosis.model;
        const Part part =
            must(extractBetween(diagnosis, {valueNamed(model, "f")}, {valueNamed(model, "both")}));
        QCOMPARE(operatorsOf(part.model), "Conv Conv Concat");
        QCOMPARE(codesOf(analyse(part.model).findings), "");
        QCOMPARE(part.model.initializers(model.mainGraph()).size(), 2);
        QCOMPARE(verifyParts(model, {part.model}).statusId(), "passed");
    }

    void partsStayUnderTheLimit()
    {
        const Diagnosis diagnosis = diagnose(
            graph(
                R"((float[1,64] x, float[64,64] w_a, float[64,64] w_b, float[64,64] w_c) => (float[1,64] y)
            { a = MatMul(x, w_a) b = MatMul(a, w_b) r = Add(a, b) y = MatMul(r, w_c) })"),
            {});
        const Parts parts = must(cutAlong(diagnosis, must(partitionBySize(diagnosis, 40000))));
        QCOMPARE(parts.size(), 2);
        QCOMPARE(requiredInputs(parts[1].model).size(), 1);
        QCOMPARE(verifyParts(diagnosis.model, modelsOf(parts)).statusId(), "passed");
        VERIFY_CONTAINS(errorOf(partitionBySize(diagnosis, 1000)), "alone is larger");
    }
};

OPMEND_TEST(PlannerTest)

} // namespace opmend

#include "tst_planner.moc"
