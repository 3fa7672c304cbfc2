#include "specimens.h"

#include "core/analysis/detectorhead.h"
#include "core/commands/pipeline.h"
#include "core/model/queries.h"
#include "core/targets/profile/catalog.h"

namespace opmend {

class HeadsTest : public QObject
{
    Q_OBJECT

    static Parts verifiedSplit(const Model &model, const Criteria &criteria,
                               const Command &command = {"split"})
    {
        const Proposal proposal = must(perform(model, {command}, criteria));
        const Verification verification = verifyProposal(proposal);
        if (verification.status != Verification::Status::Passed)
            qFatal("%s", qPrintable(verification.text()));
        return proposal.parts;
    }

    static QString endsFor(const Model &model, const char *target)
    {
        return verifiedSplit(model, {builtIn(target)}).front().endNodes().join(' ');
    }

    static Model withDefaultBoxes(const QString &size)
    {
        return withInferredOutputs(graph(
            QString(
                R"((float[1,3,%1,%1] x, float[4,3,1,1] w_k, float[4,4,1,1] w_box, float[2,4,1,1] w_class)
            => (boxes, scores) <int64[3] rows4 = {1, 4, -1}, int64[3] rows2 = {1, 2, -1}, int64 two = {2}> {
            f = Conv(x, w_k) ["box"] b = Conv(f, w_box) ["class"] c = Conv(f, w_class)
            shape = Shape(f) height = Gather(shape, two) cells = Cast <to = 1> (height)
            rb = Reshape(b, rows4) boxes = Div(rb, cells) rc = Reshape(c, rows2)
            scores = Softmax <axis = 1> (rc) })")
                .arg(size)));
    }

private slots:
    void everyQuantizingTargetEndsAtTheLastLayers()
    {
        for (const char *target : {"hailo8", "horizon-x5", "horizon-j6", "qnn", "rknn"}) {
            QCOMPARE(endsFor(anchorFreeDetector(), target),
                     "box0 box1 class0 class1 mask0 mask1 proto");
            QCOMPARE(endsFor(anchorDetector(), target), "fine coarse");
        }
        VERIFY_CONTAINS(
            errorOf(perform(anchorFreeDetector(), {{"split"}}, {builtIn("onnxruntime")})),
            "nothing to cut off");
    }

    void theCutIsRecommendedWithItsReason()
    {
        const Model model = anchorFreeDetector();
        const Findings findings = diagnose(model, {builtIn("rknn")}).findings;
        const auto finding =
            std::ranges::find(findings, FindingCode(Code::PostProcessing), &Finding::code);
        QVERIFY(finding != findings.end());
        QCOMPARE(finding->severity(), Severity::Warning);
        QCOMPARE(nodeLabel(model, finding->node), "joined");
        VERIFY_CONTAINS(finding->message, "share one scale");
        QVERIFY(
            !codesOf(diagnose(model, {builtIn("tensorrt")}).findings).contains("post-processing"));
        const Model device = verifiedSplit(model, {builtIn("rknn")}).front().model;
        QVERIFY(!codesOf(diagnose(device, {builtIn("rknn")}).findings).contains("post-processing"));
    }

    void anActivationOnTheMapStaysWithItsLayer()
    {
        const Model model = withInferredOutputs(graph(
            R"((float[1,3,4,4] x, float[4,3,1,1] w_box, float[2,3,1,1] w_class, float[1,2,1,1] w_bias) => (y)
            <int64[3] rows = {1, 6, -1}> { ["box"] b = Conv(x, w_box) e = Exp(b) c = Conv(x, w_class)
            biased = Add(c, w_bias) ["score"] s = Sigmoid(biased) j = Concat <axis = 1> (e, s)
            x2 = MaxPool <kernel_shape = [2, 2], strides = [2, 2]> (x) ["small"] l = Conv(x2, w_box)
            f = Flatten <axis = 2> (l) r = Reshape(j, rows) t = ReduceSum(f) y = Mul(r, t) })"));
        QCOMPARE(endsFor(model, "rknn"), "box score small");
    }

    void otherNetworksHaveNoHead_data()
    {
        QTest::addColumn<QString>("tail");
        QTest::newRow("classifier") << "g = GlobalAveragePool(a) f = Flatten(g) y = Softmax(f)";
        QTest::newRow("dense layer")
            << "f = Flatten(a) g = Flatten(b) s = Add(f, g) y = MatMul(s, w_dense)";
        QTest::newRow("two masks") << "s = Sigmoid(a) y = Concat <axis = 1> (s, b)";
        QTest::newRow("pixel shuffle") << "r = Reshape(a, six) t = Reshape(b, six) y = Add(r, t)";
        QTest::newRow("one list") << "r = Flatten <axis = 2> (a) y = Softmax(r)";
    }

    void otherNetworksHaveNoHead()
    {
        QFETCH(QString, tail);
        const Model model = graph(
            QString(R"((float[1,3,4,4] x, float[4,3,1,1] w_a, float[64,2] w_dense) => (y)
            <int64[6] six = {1, 1, 2, 2, 4, 4}> { a = Conv(x, w_a) %2 %1 })")
                .arg(tail, tail.contains("(b") || tail.contains("b)") ? "b = Conv(x, w_a)" : ""));
        QVERIFY(!findDetectorHead(model, inferFacts(model)));
    }

    void theEndsThatALogSuggestsAreHonoured()
    {
        const Model model = anchorFreeDetector();
        const ProfilePtr hailo = builtIn("hailo8");
        const LogText log("hailo_sdk_client.ParsingWithRecommendationException: Parsing failed.\n"
                          "Please try to parse the model again, using these end node names: stem\n"
                          "Please try to parse the model again, using these end node names: "
                          "boxes, scores, masks, proto\n");
        const Parts parts =
            verifiedSplit(model, {hailo, std::make_shared<LogReading>(readLog(
                                             log, model, analyse(model), Catalog(), hailo))});
        QCOMPARE(parts.front().endNodes().join(' '), "proto boxes masks scores");
        VERIFY_CONTAINS(parts.front().reason, "leaves some of the decoding");

        const LogText stale("hailo_sdk: Please try to parse the model again, using these end node "
                            "names: box0, gone\n");
        const Part device =
            verifiedSplit(model, {hailo, std::make_shared<LogReading>(readLog(
                                             stale, model, analyse(model), Catalog(), hailo))})
                .front();
        QCOMPARE(device.endNodes().size(), 7);
        VERIFY_CONTAINS(device.reason, "the model lacks gone");
    }

    void shapeArithmeticNeverCrossesACut()
    {
        for (const char *size : {"4", "side"}) {
            const Model model = withDefaultBoxes(size);
            QCOMPARE(endsFor(model, "rknn"), "box class");
            const Parts after =
                verifiedSplit(model, {}, {.name = "split", .names = {{"at", {"box", "class"}}}});
            QCOMPARE(after.front().endNodes().join(' '), "box class");
        }
    }
};

OPMEND_TEST(HeadsTest)

} // namespace opmend

#include "tst_heads.moc"
