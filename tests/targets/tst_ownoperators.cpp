#include "tests/support/support.h"

#include "core/transforms/planner.h"

namespace opmend {

/// Operators that ONNX lacks and a toolchain brings along.
class OwnOperatorsTest : public QObject
{
    Q_OBJECT

    static QString efficientNms(const char *attributes = "max_output_boxes = 10",
                                const char *domain = "")
    {
        return QString(R"((float[n,50,4] b, float[n,50,3] s) => (int32[n,1] y) {
            y, boxes, scores, classes = %1EfficientNMS_TRT <score_threshold = 0.2, iou_threshold = 0.5,
                background_class = -1, score_activation = 0, box_coding = 0, %2> (b, s) })")
            .arg(QString(domain), QString(attributes));
    }

    static QString batchedNms(const char *op, const char *batch)
    {
        return QString(R"((float[%2,50,1,4] b, float[%2,50,3] s) => (float[%2,20,4] y) {
            count, y, scores, classes = %1 <shareLocation = 1, backgroundLabelId = -1, numClasses = 3,
                topK = 40, keepTopK = 20, scoreThreshold = 0.2, iouThreshold = 0.5> (b, s) })")
            .arg(QString(op), QString(batch));
    }

    static QString onRows(const char *node, const char *type = "float")
    {
        return QString("(%1[2,4] x, %1[4] s) => (%1[2,4] y) { y = %2 }")
            .arg(QString(type), QString(node));
    }

private slots:
    void verdicts_data()
    {
        QTest::addColumn<QString>("target");
        QTest::addColumn<QString>("text");
        QTest::addColumn<int>("opset");
        QTest::addColumn<QString>("verdict");
        const auto row = [](const char *name, const char *target, const QString &text,
                            const char *verdict, int opset = 13) {
            QTest::addRow("%s, %s", name, target) << target << text << opset << verdict;
        };
        const QString norm = onRows("SimplifiedLayerNormalization <epsilon = 0.1> (x, s)");
        row("RMS norm", "onnxruntime", norm, "supported");
        row("RMS norm", "openvino", norm, "supported");
        row("RMS norm", "coreml", norm, "fallback");
        row("RMS norm", "qnn", norm, "supported");
        row("RMS norm", "tensorrt-10", norm, "invalid");
        row("RMS norm", "hailo8", norm, "invalid");
        row("no scale", "onnxruntime", onRows("SimplifiedLayerNormalization(x)"), "unsupported");
        row("no kernel", "onnxruntime", onRows("SimplifiedLayerNormalization(x, s)", "int32"),
            "unsupported");
        row("unknown", "onnxruntime", onRows("Simplified(x, s)"), "invalid");
        row("not yet withdrawn", "onnxruntime", onRows("Affine(x)"), "supported", 9);
        row("withdrawn", "onnxruntime", onRows("Affine(x)"), "unsupported", 10);
        row("ahead of ONNX", "onnxruntime", onRows("LayerNormalization(x, s)"), "supported");
        row("ahead of ONNX", "opencv", onRows("LayerNormalization(x, s)"), "invalid");
        row("too new", "onnxruntime", onRows("Mish(x)"), "invalid");

        for (const char *target : {"tensorrt-8.6", "tensorrt-10", "tensorrt"})
            row("plugin", target, efficientNms(), "supported");
        row("plugin", "onnxruntime", efficientNms(), "invalid");
        row("in a domain", "tensorrt-10", efficientNms("max_output_boxes = 10", "local."),
            "supported");
        row("attribute missing", "tensorrt-10", efficientNms("class_agnostic = 1"), "unsupported");
        row("other version", "tensorrt-10",
            efficientNms(R"(max_output_boxes = 10, plugin_version = "7")"), "doubtful");
        row("static", "tensorrt-10", batchedNms("BatchedNMS_TRT", "1"), "supported");
        row("not static", "tensorrt-10", batchedNms("BatchedNMS_TRT", "n"), "unsupported");
        row("dynamic", "tensorrt-10", batchedNms("BatchedNMSDynamic_TRT", "n"), "supported");
        row("removed", "tensorrt", batchedNms("BatchedNMSDynamic_TRT", "n"), "invalid");
    }

    void verdicts()
    {
        QFETCH(QString, target);
        QFETCH(QString, text);
        QFETCH(int, opset);
        const Model model = graph(text, opset);
        QTEST(verdictId(diagnose(model, {builtIn(target)}).verdicts.at(producerOf(model, "y"))),
              "verdict");
    }

    void withoutATargetTheyBreakTheStandard()
    {
        QCOMPARE(codesOf(diagnose(graph(efficientNms(), 13), {}).findings), "operator-unknown");
    }

    void fixKeepsWhatTheTargetRuns()
    {
        const Model model = graph(onRows("SimplifiedLayerNormalization(x, s)"), 13);
        QCOMPARE(operatorsOf(fixForTarget(model, {{builtIn("onnxruntime")}}).patch.after),
                 "SimplifiedLayerNormalization");
    }

    void pluginsHaveOutputTypes()
    {
        const auto typesOf = [](const QString &text) {
            const Model model = graph(text, 13);
            const Analysis analysis = inferFacts(model);
            QStringList types;
            for (const ValueId output : model.node(producerOf(model, "y")).outputs)
                types += display(analysis.type(output).text());
            return types.join(' ');
        };
        QCOMPARE(typesOf(efficientNms()), "int32[n,1] float32[n,10,4] float32[n,10] int32[n,10]");
        QCOMPARE(typesOf(batchedNms("BatchedNMSDynamic_TRT", "n")),
                 "int32[n,1] float32[n,20,4] float32[n,20] float32[n,20]");
        QCOMPARE(typesOf("(float[2,30,4] r, float[2,8,16,16] f) => (y) "
                         "{ y = PyramidROIAlign_TRT(r, f, f, f, f) }"),
                 "float32[2,30,8,7,7]");
    }
};

OPMEND_TEST(OwnOperatorsTest)

} // namespace opmend

#include "tst_ownoperators.moc"
