#include "tests/support/support.h"

#include "core/commands/proof.h"
#include "core/transforms/planner.h"

namespace opmend {

/// Models that ONNX Runtime's quantizer has written with integer operators.
class QuantizedOperatorsTest : public QObject
{
    Q_OBJECT

    /// `nodes` go from `q`, which is the quantized `x`, to `r`.
    static Model quantized(const QString &inputs, const QString &nodes)
    {
        const QString text = R"((%1) => (y)
            <float s = {0.03}, float t = {0.05}, float k = {0.001}, uint8 z = {128}> {
            q = QuantizeLinear(x, s, z) %2 y = DequantizeLinear(r, t, z) })";
        return withInferredOutputs(graph(text.arg(inputs, nodes), 17));
    }

    static QString objections(const Model &model, const QString &target)
    {
        return codesOf(diagnose(model, {builtIn(target)}).findings);
    }

    static Model residualBlock()
    {
        return quantized("float[2,16,24,24] x, uint8[16,16,3,3] w_a, uint8[16,16,3,3] w_b", R"(
            a = QLinearConv <pads = [1,1,1,1]> (q, s, z, w_a, k, z, t, z)
            b = QLinearConv <pads = [1,1,1,1]> (a, t, z, w_b, k, z, t, z)
            c = com.microsoft.QLinearAdd(a, t, z, b, t, z, t, z)
            d = QLinearConv <pads = [1,1,1,1]> (c, t, z, w_a, k, z, t, z)
            r = com.microsoft.QLinearAdd(c, t, z, d, t, z, t, z))");
    }

private slots:
    void neighboursOfSeveralKindsBecomeFloatsTogether()
    {
        const Edit fixed = fixForTarget(residualBlock(), {{builtIn("tensorrt-rtx")}});
        QCOMPARE(objections(fixed.patch.after, "tensorrt-rtx"), "");
        const Verification proof = verifyEdit(fixed, {});
        QVERIFY2(proof.status != Verification::Status::Failed, qPrintable(proof.reason));
    }

    void tiesOfLevelsExcuseNoWrongOperator()
    {
        Edit fixed = fixForTarget(residualBlock(), {{builtIn("tensorrt-rtx")}});
        Transaction spoilt(fixed.patch.after);
        for (const NodeId id : fixed.patch.after.allNodes()) {
            if (Node node = fixed.patch.after.node(id); node.is("Add")) {
                node.op = "Sub";
                spoilt.updateNode(id, node);
            }
        }
        fixed.patch.after = std::move(spoilt).commit({}).after;
        QCOMPARE(verifyEdit(fixed, {}).status, Verification::Status::Failed);
    }

    void aBatchOfADynamicLstmSharesOneScale()
    {
        const Model model = graph(R"((float[4,4,3] x, uint8[1,3,16] w_w, uint8[1,4,16] w_r)
            => (float[4,1,4,4] y) <float[1] s = {0.004}, uint8[1] z = {120}> {
            y = com.microsoft.DynamicQuantizeLSTM <hidden_size = 4> (x, w_w, w_r, , , , , , s, z, s, z) })",
                                  17);
        const Edit fixed = fixForTarget(model, {{builtIn("tensorrt-rtx")}});
        QVERIFY(!operatorsOf(fixed.patch.after).contains("LSTM"));
        QCOMPARE(proofOf(fixed), "passed");
    }

    void aQuantizedNaNIsNoFailure()
    {
        // The root of a row of zeros is divided by itself.
        const Model model =
            withInferredOutputs(graph(R"((float[3,4] x, uint8[4,2] w_k) => (y) <float k = {0.01}> {
            a = Abs(x) root = Sqrt(a) v = Div(x, root) q, s, z = DynamicQuantizeLinear(v)
            sums = MatMulInteger(q, w_k, z) real = Cast <to = 1> (sums) scale = Mul(s, k) y = Mul(real, scale) })",
                                      17));
        const Verification proof = verifyEdit(fixForTarget(model, {{builtIn("tensorrt-rtx")}}), {});
        QCOMPARE(proof.status, Verification::Status::Skipped);
        VERIFY_CONTAINS(proof.reason, "quantizes a NaN");
    }

    void weightsThatAToolchainMisreads_data()
    {
        QTest::addColumn<QString>("target");
        QTest::addColumn<QString>("weights");
        QTest::addColumn<QString>("codes");
        const char *byChannel = "float[2] k = {0.01, 0.002}, uint8[2] kz = {100, 100}";
        const char *byTensor = "float k = {0.01}, uint8 kz = {100}";
        QTest::newRow("OpenVINO, by channel") << "openvino" << byChannel << "form-unsupported";
        QTest::newRow("OpenVINO, by tensor") << "openvino" << byTensor << "";
        QTest::newRow("OpenCV, by channel") << "opencv" << byChannel << "wrong-result";
        QTest::newRow("OpenCV, by tensor") << "opencv" << byTensor << "";
    }

    void weightsThatAToolchainMisreads()
    {
        QFETCH(QString, target);
        QFETCH(QString, weights);
        const QString text =
            R"((float[1,2,6,6] x, uint8[2,2,3,3] w_k) => (y) <float s = {0.03}, uint8 z = {128}, %1> {
            q = QuantizeLinear(x, s, z) r = QLinearConv <kernel_shape = [3, 3]> (q, s, z, w_k, k, kz, s, z)
            y = DequantizeLinear(r, s, z) })";
        const Model model = withInferredOutputs(graph(text.arg(weights), 17));
        QTEST(objections(model, target), "codes");
        QCOMPARE(objections(fixForTarget(model, {{builtIn(target)}}).patch.after, target), "");
    }

    void openCvBroadcastsLittle_data()
    {
        QTest::addColumn<QString>("shape");
        QTest::addColumn<QString>("operands");
        QTest::addColumn<QString>("codes");
        QTest::newRow("channels second") << "1,4" << "q, s, z, g" << "";
        QTest::newRow("channels first") << "1,4" << "g, s, z, q" << "form-unsupported";
        QTest::newRow("batch of 2") << "2,4" << "q, s, z, g" << "form-unsupported";
        QTest::newRow("any batch") << "n,4" << "q, s, z, g" << "form-unsupported";
        QTest::newRow("equal shapes") << "n,4" << "q, s, z, q" << "";
    }

    void openCvBroadcastsLittle()
    {
        QFETCH(QString, shape);
        QFETCH(QString, operands);
        const Model model = quantized(
            QString("float[%1,5,5] x, float[%1,1,1] gate").arg(shape),
            QString("g = QuantizeLinear(gate, s, z) r = com.microsoft.QLinearMul(%1, s, z, t, z)")
                .arg(operands));
        QTEST(objections(model, "opencv"), "codes");
        QCOMPARE(objections(fixForTarget(model, {{builtIn("opencv")}}).patch.after, "opencv"), "");
    }

    void openCvJoinsATensorOnlyOnce()
    {
        const auto joining = [](const char *again) {
            return quantized("float[1,2,4,4] x", QString(R"(
                a = com.microsoft.QLinearSigmoid(q, s, z, s, z)
                b = com.microsoft.QLinearLeakyRelu <alpha = 0.1> (q, s, z, s, z)
                c = com.microsoft.QLinearConcat <axis = 1> (t, z, q, s, z, a, s, z)
                r = com.microsoft.QLinearConcat <axis = 1> (t, z, %1, s, z, c, t, z))")
                                                     .arg(again));
        };
        QCOMPARE(objections(joining("b"), "opencv"), "");
        VERIFY_CONTAINS(objections(joining("q"), "opencv"), "form-unsupported");
    }
};

OPMEND_TEST(QuantizedOperatorsTest)

} // namespace opmend

#include "tst_quantizedoperators.moc"
