#include "tests/support/support.h"

#include "core/base/textfile.h"
#include "core/transforms/planner.h"

namespace opmend {

/// Each verdict here is what OpenCV 4.13 or 5.1 does with the model.
class OpenCvTest : public QObject
{
    Q_OBJECT

    static QString gelu(const char *ending)
    {
        return QString(
                   R"((float[2,3,4] x) => (y) <float r = {1.4142135}, float one = {1}, float half = {0.5}> {
            d = Div(x, r) e = Erf(d) a = Add(e, one) %1 })")
            .arg(ending);
    }

    static QString tanhGelu(const char *ending)
    {
        return QString(
                   R"((float[2,3,4] x) => (y) <float c = {0.044715}, float r = {0.7978846}, float one = {1}, float half = {0.5}> {
            q = Mul(x, x) u = Mul(q, x) t = Mul(c, u) s = Add(x, t) v = Mul(r, s) h = Tanh(v) a = Add(one, h) %1 })")
            .arg(ending);
    }

    static QString gated(const char *gate)
    {
        return QString(R"((float[2,3,4] x) => (y) { s = GlobalAveragePool(x)
            g = HardSigmoid <alpha = 0.16666667, beta = 0.5> (%1) y = Mul(x, g) })")
            .arg(gate);
    }

    static QString normalized(int axis)
    {
        return QString("(float[2,3,4] x) => (y) { n = ReduceL2 <axes = [%1]> (x) y = Div(x, n) }")
            .arg(axis);
    }

    static QString depthwise(const char *image)
    {
        return QString("(float[1,4,%1] x, float[4,1,3,3] w_k) => (y) { y = Conv <group = 4, pads = "
                       "[1, 1, 1, 1]> (x, w_k) }")
            .arg(image);
    }

    static Verdict worstVerdict(const Model &model, const QString &target)
    {
        Verdict worst = Verdict::Supported;
        for (const Finding &finding : diagnose(model, {builtIn(target)}).findings)
            worst = std::max(worst, finding.verdict);
        return worst;
    }

private slots:
    void faultsAreFoundAndMended_data()
    {
        QTest::addColumn<QString>("target");
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("verdict");
        const auto row = [](const char *name, const QString &text, const char *in4,
                            const char *in5 = "supported") {
            QTest::addRow("%s in 4", name) << "opencv" << text << in4;
            QTest::addRow("%s in 5", name) << "opencv-5" << text << in5;
        };
        const char *right = "supported";
        const char *wrong = "unsupported";
        row("HardSwish", gated("x"), right);
        row("squeeze and excite", gated("s"), wrong, wrong);
        row("GELU, halved last", gelu("m = Mul(x, a) y = Mul(m, half)"), right);
        row("GELU, input halved", gelu("m = Mul(x, half) y = Mul(m, a)"), right);
        row("GELU, gate halved", gelu("m = Mul(half, a) y = Mul(x, m)"), wrong, wrong);
        row("tanh GELU, halved last", tanhGelu("m = Mul(x, a) y = Mul(half, m)"), right);
        row("tanh GELU, gate halved", tanhGelu("m = Mul(a, half) y = Mul(x, m)"), wrong, wrong);
        row("no Softplus",
            "(float[2,3] x) => (y) <float k = {2}> { e = Exp(x) a = Add(e, k) y = Log(a) }", wrong,
            wrong);
        row("channels normalised", normalized(1), right);
        row("last axis normalised", normalized(-1), wrong);
        row("bias that enlarges",
            "(float[2,3,4] x, float[4,1] w_k, float[5] w_c) => (y) { m = MatMul(x, w_k) y = Add(m, "
            "w_c) }",
            wrong, wrong);
        row("bias of rank 3",
            "(float[2,3,4] x, float[4,5] w_k, float[1,1,5] w_c) => (y) { m = MatMul(x, w_k) y = "
            "Add(m, w_c) }",
            right, wrong);
        row("stored vector", "(float[3,4] x, float[4] w_v) => (y) { y = Sub(x, w_v) }", right);
        row("computed vector", "(float[3,4] x, float[4] v) => (y) { y = Sub(x, v) }", wrong);
        row("last axis of a vector", "(float[4] x) => (y) { y = Softmax <axis = -1> (x) }", wrong);
        row("every axis named", "(float[2,3] x) => (y) { y = ReduceMean <axes = [0, 1]> (x) }",
            wrong);
        row("three axes", "(float[2,3,4,5] x) => (y) { y = ReduceMean <axes = [1, 2, 3]> (x) }",
            wrong);
        row("two axes added", "(float[2,3] x) => (y) <int64[2] a = {0, 2}> { y = Unsqueeze(x, a) }",
            wrong);
        row("bool constant",
            "(float[2,3] x, float[2,3] z) => (y) <bool[3] m = {1, 0, 1}> { y = Where(m, x, z) }",
            wrong);
        row("And", "(bool[2,3] p, bool[2,3] q) => (y) { y = And(p, q) }", wrong);
        row("integer Div", "(int64[2,3] x) => (y) <int64 k = {2}> { y = Div(x, k) }", wrong);
        row("Cast to an integer", "(float[2,3] x) => (y) { y = Cast <to = 7> (x) }", "doubtful");
        row("Abs of a constant",
            "(float[2,3] x, float[2,3] w_k) => (y) { a = Abs(w_k) y = Add(x, a) }", wrong);
        row("Conv of a constant",
            "(float[1,2,3,3] x, float[1,2,3,3] w_i, float[2,2,1,1] w_k) => (y) { c = Conv(w_i, "
            "w_k) "
            "y = Add(x, c) }",
            wrong, wrong);
        row("depthwise", depthwise("2,2"), right);
        row("depthwise on one row", depthwise("1,9"), wrong);
        row("norm after a 1-D Conv",
            "(float[1,4,9] x, float[4,4,1] w_k, float[4] w_s) => (y) { c = Conv(x, w_k) y = "
            "InstanceNormalization(c, w_s, w_s) }",
            right, wrong);
    }

    void logsNameTheRelease_data()
    {
        QTest::addColumn<QByteArray>("log");
        QTest::addColumn<QString>("toolchain");
        QTest::addColumn<QString>("explanation");
        const QByteArray parsing =
            "> Node [Abs@ai.onnx]:(onnx_node!/abs) parse error: OpenCV(4.13.0) "
            "/io/opencv/modules/dnn/src/layer.cpp:255: error: ";
        QTest::newRow("constant")
            << parsing + "(-215:Assertion failed) inputs.size() in function 'getMemoryShapes'"
            << "opencv" << "All inputs of this node are constant";
        QTest::newRow("shapes") << QByteArray(
            "[ERROR:0@0.026] global net_impl.cpp:1166 getLayerShapesRecursively OPENCV/DNN: "
            "[AbsVal]:(onnx_node!/abs): getMemoryShapes() throws exception.")
                                << "opencv" << "do not fit this node";
        QTest::newRow("block layout")
            << QByteArray("cv2.error: OpenCV(5.1.0) "
                          "/io/opencv/modules/dnn/src/layers/instance_norm_layer.cpp:60: error:\n"
                          "> DNN/InstanceNorm: only 5D block layout is supported")
            << "opencv-5" << "only on images";
    }

    void logsNameTheRelease()
    {
        QFETCH(QByteArray, log);
        QFETCH(QString, explanation);
        const Model model = graph(R"((float[2] x) => (float[2] y) { ["/abs"] y = Abs(x) })");
        const Catalog catalog{QString()};
        const LogReading reading = readLog(LogText(log), model, analyse(model), catalog, nullptr);
        QVERIFY(reading.toolchain && !reading.findings.empty());
        QTEST(reading.toolchain->id, "toolchain");
        VERIFY_CONTAINS(reading.findings[0].fullMessage(), explanation);
    }

    void logOfADynamicShapeLeadsToTheShapeNode()
    {
        const QByteArray log =
            "[ERROR:0@8.219] global onnx_importer.cpp:2475 parseShape DNN/ONNX(Shape): dynamic "
            "'zero' shapes are not supported, input x [ 0 3 ]\n"
            "> Node [Shape@ai.onnx]:(onnx_node!/size) parse error: OpenCV(4.13.0) "
            "/io/opencv/modules/dnn/src/onnx/onnx_importer.cpp:2476: error: (-215:Assertion "
            "failed) !isDynamicShape in function 'parseShape'\n";
        const Model model = graph(R"((float[N,3] x) => (int64[2] y) { ["/size"] y = Shape(x) })");
        const Catalog catalog{QString()};
        const LogReading reading = readLog(LogText(log), model, analyse(model), catalog, nullptr);
        QList<NodeId> blamed;
        for (const Finding &finding : reading.findings) {
            if (finding.verdict != Verdict::Supported)
                blamed << finding.node;
        }
        QCOMPARE(blamed, QList{NodeId(0)});
    }

    void faultsAreFoundAndMended()
    {
        QFETCH(QString, target);
        QFETCH(QString, text);
        const Model model = withInferredOutputs(graph(text, 17));
        QTEST(verdictId(worstVerdict(model, target)), "verdict");
        if (worstVerdict(model, target) == Verdict::Supported)
            return;
        const Edit fixed = fixForTarget(model, {{builtIn(target)}});
        QCOMPARE(verdictId(worstVerdict(fixed.patch.after, target)), "supported");
        QCOMPARE(proofOf(fixed), "passed");
    }
};

OPMEND_TEST(OpenCvTest)

} // namespace opmend

#include "tst_opencv.moc"
