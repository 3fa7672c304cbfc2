#include "specimens.h"

#include "core/commands/pipeline.h"
#include "core/commands/proof.h"
#include "core/model/nodeediting.h"
#include "core/targets/profile/catalog.h"

namespace opmend {

class EndsTest : public QObject
{
    Q_OBJECT

    using Reals = std::vector<double>;

    static Model typedGraph(const QString &text, int opset = 18)
    {
        return withInferredOutputs(graph(text, opset));
    }

    static Edit appended(const Model &model, const char *step, const char *target = nullptr)
    {
        return must(applyCommand(model, {"append", step}, {target ? builtIn(target) : nullptr}));
    }

    static Model candidates(const char *shape)
    {
        return typedGraph(QString("(float%1 x) => (y) { y = Identity(x) }").arg(shape));
    }

private slots:
    void pixelsBecomeWhatTheModelWanted()
    {
        const Model model = typedGraph("(float[1,3,1,2] x) => (y) { y = Relu(x) }");
        const Numbers pixels{{1, 1, 2, 3}, {10, 20, 30, 40, 50, 60}};
        const auto resultOf = [&](const char *argument) {
            const Edit edit = must(applyCommand(model, {"preprocess", argument}));
            return outputsOn(edit.patch.after, {{"x", pixels}}).at("y").values;
        };
        QCOMPARE(resultOf("x=rgb"), (Reals{10, 40, 20, 50, 30, 60}));
        QCOMPARE(resultOf("x=bgr,scale=0.5,mean=1/2/3,std=1/2/4"),
                 (Reals{14, 29, 4, 11.5, 0.5, 4.25}));
        QCOMPARE(resultOf("x=bgr,from=bgr"), (Reals{10, 40, 20, 50, 30, 60}));
        QCOMPARE(resultOf("x=rgb,from=bgr"), (Reals{30, 60, 20, 50, 10, 40}));
    }

    void preprocessingFoldsWhereThatIsExact_data()
    {
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("spec");
        QTest::addColumn<QString>("operators");
        const QString conv =
            "(float[n,3,h,6] x, float[2,3,3,3] w_k) => (y) { y = Conv %1 (x, w_k) }";
        const QString spec = "bgr,scale=1/255,mean=0.4/0.5/0.6,std=0.2/0.3/0.4";
        QTest::newRow("no padding") << conv.arg("") << spec << "Cast Transpose Conv";
        QTest::newRow("padding") << conv.arg("<pads = [1, 1, 1, 1]>") << spec
                                 << "Cast Transpose Sub Conv";
        QTest::newRow("automatic padding")
            << conv.arg("<auto_pad = \"SAME_UPPER\">") << spec << "Cast Transpose Sub Conv";
        QTest::newRow("no mean") << conv.arg("<pads = [1, 1, 1, 1]>") << "bgr,scale=1/255"
                                 << "Cast Transpose Conv";
        QTest::newRow("groups")
            << "(float[1,3,4,4] x, float[3,1,3,3] w_k) => (y) { y = Conv <group = 3> (x, w_k) }"
            << "scale=1/255" << "Cast Transpose Mul Conv";
        QTest::newRow("shared weights") << "(float[1,3,4,4] x, float[3,3,1,1] w_k) => (y) { a = "
                                           "Conv(x, w_k) b = Conv(a, w_k) y = Add(b, x) }"
                                        << "scale=1/255" << "Cast Transpose Mul Conv Conv Add";
        QTest::newRow("float16")
            << "(float16[1,3,4,4] x, float16[2,3,1,1] w_k) => (y) { y = Conv(x, w_k) }"
            << "scale=1/255" << "Cast Transpose Mul Cast Conv";
        QTest::newRow("channels last")
            << "(float[1,5,5,3] x) => (y) { y = Relu(x) }" << "mean=9" << "Cast Sub Relu";
        QTest::newRow("gray") << "(float[1,1,5,5] x) => (y) { y = Relu(x) }" << "gray"
                              << "Cast Transpose Relu";
        QTest::newRow("gray from colour")
            << "(float[1,1,5,5] x) => (y) { y = Relu(x) }" << "gray,from=bgr"
            << "Cast MatMul Transpose Relu";
    }

    void preprocessingFoldsWhereThatIsExact()
    {
        QFETCH(QString, text);
        QFETCH(QString, spec);
        const Edit edit = must(applyCommand(typedGraph(text), {"preprocess", "x=" + spec}));
        QTEST(operatorsOf(edit.patch.after), "operators");
        QVERIFY(interfaceText(edit.patch.after).startsWith("x uint8["));
        QCOMPARE(proofOf(edit), "passed");
    }

    void rankingsGiveTheKnownValues()
    {
        const Model model = candidates("[1,4]");
        const std::map<std::string, Numbers> inputs{{"x", {{1, 4}, {0, 3, 1, 3}}}};
        QCOMPARE(outputsOn(appended(model, "argmax").patch.after, inputs).at("classes").values,
                 Reals{1});
        const auto best = outputsOn(appended(model, "topk,k=3").patch.after, inputs);
        QCOMPARE(best.at("classes").values, (Reals{1, 3, 2}));
        QCOMPARE(best.at("scores").values, (Reals{3, 3, 1}));
        QCOMPARE(interfaceText(appended(model, "softmax:y,keep=true").patch.after),
                 "x float32[1,4] => y float32[1,4], probabilities float32[1,4]");
        QCOMPARE(interfaceText(appended(candidates("[1,5,6,6]"), "argmax").patch.after),
                 "x float32[1,5,6,6] => classes int64[1,6,6]");
        for (const int opset : {11, 18}) {
            const Model picture = typedGraph("(float[n,5,3,4] x) => (y) { y = Relu(x) }", opset);
            for (const char *step : {"softmax", "argmax", "topk,k=2", "softmax,axis=-2"})
                QCOMPARE(proofOf(appended(picture, step)), "passed");
        }
    }

    void nmsKeepsTheBestOfEachCrowd()
    {
        // The second box hides behind the first, except in the other class.
        const Reals first{0,  0,    10,  10, 0.875, 0,  1,  0,     11,
                          10, 0.75, 0.5, 20, 20,    30, 30, 0.625, 0.125};
        Reals both = first;
        both.resize(2 * first.size());
        both[first.size() + 5] = 0.375;
        const Model model = appended(candidates("[n,m,6]"), "nms,box=xyxy").patch.after;
        auto outputs = outputsOn(model, {{"x", {{2, 3, 6}, both}}});
        QCOMPARE(outputs["scores"].values, (Reals{0.875, 0.625, 0.5, 0.375, 0, 0}));
        QCOMPARE(outputs["classes"].values, (Reals{0, 0, 1, 1, -1, -1}));
        outputs = outputsOn(
            appended(candidates("[1,m,6]"), "nms,box=xywh,agnostic=true,max=1").patch.after,
            {{"x", {{1, 3, 6}, first}}});
        QCOMPARE(outputs["boxes"].values, (Reals{-5, -5, 5, 5}));
        QCOMPARE(outputsOn(model, {{"x", {{1, 3, 6}, Reals(18)}}})["boxes"].dims,
                 (std::vector<int64_t>{1, 0, 4}));
    }

    void theLayoutOfCandidatesIsRecognisedOrAskedFor()
    {
        for (const char *batch : {"1", "n"}) {
            const Edit edit = appended(anchorFreeDetector(batch), "nms");
            VERIFY_CONTAINS(edit.notes.join(' '), "box=xywh,classes=3,objectness=false");
            QCOMPARE(interfaceText(edit.patch.after).section("=> ", 1).replace("[n,", "[1,"),
                     "boxes float32[1,detections,4], scores float32[1,detections], classes "
                     "int64[1,detections], "
                     "extras float32[1,detections,2], prototypes float32[1,2,8,8]");
            QCOMPARE(proofOf(edit), "passed");
        }
        for (const int opset : {9, 18}) {
            const Edit edit = appended(anchorDetector(opset), "nms,agnostic=true");
            VERIFY_CONTAINS(edit.notes.join(' '), "box=xyxy,classes=2,objectness=true");
            QCOMPARE(proofOf(edit), "passed");
        }
        VERIFY_CONTAINS(errorOf(applyCommand(candidates("[1,6,50]"), {"append", "nms"})),
                        "box=xywh");
    }

    void unusualLayoutsAreNotMistakenForUsualOnes()
    {
        const auto readingOf = [](const char *columns) {
            const Result<Edit> edit = applyCommand(anchorDetector(18, columns), {"append", "nms"});
            return edit ? edit->notes.join(' ') + proofOf(*edit) : edit.error().message;
        };
        VERIFY_CONTAINS(readingOf("centres, sizes, scores"), "box=xywh,classes=2,objectness=true");
        VERIFY_CONTAINS(readingOf("low, sizes, scores"), "box=tlwh,classes=2,objectness=true");
        QVERIFY(readingOf("low, sizes, scores").endsWith("passed"));
        VERIFY_CONTAINS(readingOf("centres, sizes, objectness, classes"),
                        "classes=3,objectness=true");
        VERIFY_CONTAINS(readingOf("low, high, classes"),
                        "classes=3,objectness=false,background=true");
        VERIFY_CONTAINS(readingOf("low, high, objectness, centres, centres, objectness"),
                        "does not show");
        VERIFY_CONTAINS(errorOf(applyCommand(candidates("[1,80,4]"), {"append", "nms,box=xyxy"})),
                        "does not hold");
    }

    void anObjectnessThatTheGraphDoesNotShowIsAskedFor()
    {
        const auto readingOf = [](const Model &model, const char *step = "nms") {
            const Result<Edit> edit = applyCommand(model, {"append", step});
            return edit ? edit->notes.join(' ') : edit.error().message;
        };
        const Model fused = fusedDetector("low, high, scores");
        VERIFY_CONTAINS(readingOf(fused), "Say objectness=true or objectness=false");
        VERIFY_CONTAINS(readingOf(fused, "nms,box=xyxy"), "Say objectness=true or");
        VERIFY_CONTAINS(readingOf(fused, "nms,objectness=false"), "classes=3,objectness=false");
        VERIFY_CONTAINS(readingOf(fusedDetector("low, high, own, scores")),
                        "classes=3,objectness=true");
        VERIFY_CONTAINS(readingOf(fusedDetector("low, high, scores, own")), "does not show how");

        VERIFY_CONTAINS(readingOf(anchorDetector()), "objectness is assumed");
        QVERIFY(!readingOf(anchorDetector(), "nms,objectness=true").contains("assumed"));
        VERIFY_CONTAINS(readingOf(anchorDetector(18, "low, high, classes")),
                        "background is assumed");
    }

    void aDetectorThatDoesNotRunIsNotCalledUnreadable()
    {
        const Model model = anchorDetector();
        Transaction edit(model);
        const NodeId id = producerOf(model, "s");
        Node unknown = model.node(id);
        unknown.op = "Unheard";
        edit.updateNode(id, unknown);
        const Model broken = std::move(edit).commit({}).after;
        VERIFY_CONTAINS(errorOf(applyCommand(broken, {"append", "nms"})), "the model does not run");
    }

    void anEmptyBatchGivesNoDetections()
    {
        const Model result = appended(candidates("[n,6,50]"), "nms,box=xywh").patch.after;
        QCOMPARE(outputsOn(result, {{"x", {{0, 6, 50}}}}).at("boxes").dims,
                 (std::vector<int64_t>{0, 0, 4}));
    }

    void tensorRtGetsItsPluginAndNoClaimOfProof()
    {
        const Edit edit = appended(anchorDetector(), "nms,max=20", "tensorrt");
        VERIFY_CONTAINS(operatorsOf(edit.patch.after), "EfficientNMS_TRT");
        QCOMPARE(diagnose(edit.patch.after, {builtIn("tensorrt")}).errorCount(), 0);
        QCOMPARE(verifyEdit(edit).status, Verification::Status::Skipped);
        VERIFY_CONTAINS(operatorsOf(appended(anchorDetector(), "nms", "tensorrt-rtx").patch.after),
                        "NonMaxSuppression");
    }

    void theProofsSeePlantedFaults()
    {
        const auto statusOf = [](const Edit &edit) { return verifyEdit(edit).statusId(); };
        const Model square = candidates("[4,4]");
        const auto firstAxis = [](Node &node) { setAttribute(node, {"axis", int64_t(0)}); };
        QCOMPARE(statusOf(damaged(appended(square, "softmax"), "Softmax", firstAxis)), "failed");
        QCOMPARE(statusOf(damaged(appended(square, "argmax"), "ArgMax", firstAxis)), "failed");
        const auto swapThresholds = [](Node &node) { std::swap(node.inputs[3], node.inputs[4]); };
        QCOMPARE(statusOf(damaged(appended(anchorDetector(), "nms"), "NonMaxSuppression",
                                  swapThresholds)),
                 "failed");
        const Edit pixels =
            must(applyCommand(anchorFreeDetector(), {"preprocess", "images=mean=9,std=60"}));
        QCOMPARE(statusOf(damaged(pixels, "Sub", [](Node &node) { node.op = "Add"; })), "failed");
    }

    void stepsFollowEachOtherAndReplay()
    {
        const Model model = anchorFreeDetector();
        const Proposal proposal = must(perform(
            model,
            {{"preprocess", "images=scale=1/255"}, {"simplify"}, {"append", "nms,score=0.5"}}));
        QCOMPARE(verifyProposal(proposal).statusId(), "passed");
        const Recipe recipe = must(Recipe::fromYaml(Recipe{{}, proposal.recipe}.toYaml()));
        QCOMPARE(bytesOf(must(replay(recipe, model, Catalog())).back().result()),
                 bytesOf(proposal.result()));
    }

    void badRequestsNameTheirCause_data()
    {
        QTest::addColumn<QString>("name");
        QTest::addColumn<QString>("argument");
        QTest::addColumn<QString>("cause");
        const auto row = [](const char *name, const char *argument, const char *cause) {
            QTest::addRow("%s %s", name, argument) << name << argument << cause;
        };
        row("preprocess", "images", "INPUT=SPEC");
        row("preprocess", "other=rgb", "Its inputs are images");
        row("preprocess", "images=from=yuv", "from is rgb");
        row("preprocess", "images=gray", "has 3 channels");
        row("preprocess", "images=scale=0", "scale cannot be 0");
        row("append", "sigmoid", "must be one of softmax");
        row("append", "softmax", "Name the output");
        row("append", "softmax:scores", "has no output");
        row("append", "topk:output,k=81", "only 80 entries");
        row("append", "topk,iou=0.5", "has no setting");
        row("append", "nms,iou=2", "from 0 to 1");
        row("append", "nms,classes=9", "does not fit");
        row("append", "nms,plugin=true", "would be lost");
    }

    void badRequestsNameTheirCause()
    {
        QFETCH(QString, name);
        QFETCH(QString, argument);
        QFETCH(QString, cause);
        VERIFY_CONTAINS(errorOf(applyCommand(anchorFreeDetector(), {name, argument})), cause);
    }
};

OPMEND_TEST(EndsTest)

} // namespace opmend

#include "tst_ends.moc"
