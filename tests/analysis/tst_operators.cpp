#include "tests/support/support.h"

#include "core/ops/operators.h"
#include "core/ops/restamping.h"
#include "core/ops/revisions.h"
#include "core/rewrite/opset/operatorchanges.h"

namespace opmend {
namespace {

// A version goes in here once its specification has been compared with the one before. If it means
// something else, it also needs entries in core/ops/revisions.cpp and core/rewrite/opset/.
constexpr const char *reviewedVersions = R"(
Abs:1,6,13 Acos:7,22 Acosh:9,22 Add:1,6,7,13,14 AffineGrid:20 And:1,7 ArgMax:1,11,12,13
ArgMin:1,11,12,13 Asin:7,22 Asinh:9,22 Atan:7,22 Atanh:9,22 Attention:23,24,25
AveragePool:1,7,10,11,19,22 BatchNormalization:1,6,7,9,14,15 Bernoulli:15,22 BitCast:26
BitShift:11,28 BitwiseAnd:18 BitwiseNot:18 BitwiseOr:18 BitwiseXor:18 BlackmanWindow:17
Cast:1,6,9,13,19,21,23,24,25,28 CastLike:15,19,21,23,24,25 CausalConvWithState:27,29 Ceil:1,6,13
Celu:12,28 CenterCropPad:18 Clip:1,6,11,12,13 Col2Im:18 Compress:9,11,28 Concat:1,4,11,13
ConcatFromSequence:11 Constant:1,9,11,12,13,19,21,23,24,25 ConstantOfShape:9,20,21,23,24,25
Conv:1,11,22 ConvInteger:10 ConvTranspose:1,11,22 Cos:7,22 Cosh:9,22 CumProd:26 CumSum:11,14
DFT:17,20 DeformConv:19,22 DepthToSpace:1,11,13,28 DequantizeLinear:10,13,19,21,23,24,25,28
DequantizePacked:29 Det:11,22 Div:1,6,7,13,14 Dropout:1,6,7,10,12,13,22 DynamicQuantizeLinear:11
Einsum:12,28 Elu:1,6,22 Equal:1,7,11,13,19 Erf:9,13 Exp:1,6,13 Expand:8,13 Expm1:29 EyeLike:9,22
Flatten:1,9,11,13,21,23,24,25 Floor:1,6,13 GRU:1,3,7,14,22 Gather:1,11,13 GatherElements:11,13
GatherND:11,12,13,29 GeGLU:29 Gelu:20 Gemm:1,6,7,9,11,13,29 GlobalAveragePool:1,22
GlobalLpPool:1,2,22 GlobalMaxPool:1,22 Greater:1,7,9,13 GreaterOrEqual:12,16 GridSample:16,20,22
GroupNormalization:18,21 GroupedMatMul:29 HammingWindow:17,29 HannWindow:17 HardSigmoid:1,6,22
HardSwish:14,22 Hardmax:1,11,13 Identity:1,13,14,16,19,21,23,24,25 If:1,11,13,16,19,21,23,24,25
ImageDecoder:20 InstanceNormalization:1,6,22 IsInf:10,20 IsNaN:9,13,20 LRN:1,13 LSTM:1,7,14,22
LayerNormalization:17 LeakyRelu:1,6,16 Less:1,7,9,13 LessOrEqual:12,16 LinearAttention:27,29
Log:1,6,13 Log1p:29 LogCumSumExp:29 LogSoftmax:1,11,13 Loop:1,11,13,16,19,21,23,24,25
LpNormalization:1,22 LpPool:1,2,11,18,22 MatMul:1,9,13 MatMulInteger:10 Max:1,6,8,12,13
MaxPool:1,8,10,11,12,22 MaxRoiPool:1,22 MaxUnpool:9,11,22 Mean:1,6,8,13
MeanVarianceNormalization:9,13,29 MelWeightMatrix:17 Min:1,6,8,12,13 Mish:18,22 Mod:10,13,28
Mul:1,6,7,13,14 Multinomial:7,22 Neg:1,6,13 NegativeLogLikelihoodLoss:12,13,22
NonMaxSuppression:10,11 NonZero:9,13 Not:1 OneHot:9,11,28 Optional:15,28 OptionalGetElement:15,18,28
OptionalHasElement:15,18,28 Or:1,7 PRelu:1,6,7,9,16 Pack:29 Pad:1,2,11,13,18,19,21,23,24,25
Pow:1,7,12,13,15 QLinearConv:10 QLinearMatMul:10,21 QuantizeLinear:10,13,19,21,23,24,25,28
RMSNormalization:23 RNN:1,7,14,22 RandomNormal:1,22 RandomNormalLike:1,22 RandomUniform:1,22
RandomUniformLike:1,22 Range:11,27 Reciprocal:1,6,13 ReduceL1:1,11,13,18 ReduceL2:1,11,13,18
ReduceLogSum:1,11,13,18,28 ReduceLogSumExp:1,11,13,18,28 ReduceMax:1,11,12,13,18,20
ReduceMean:1,11,13,18 ReduceMin:1,11,12,13,18,20 ReduceProd:1,11,13,18 ReduceSum:1,11,13
ReduceSumSquare:1,11,13,18 RegexFullMatch:20 Relu:1,6,13,14 Reshape:1,5,13,14,19,21,23,24,25
Resize:10,11,13,18,19 ReverseSequence:10,28 RoiAlign:10,16,22 RotaryEmbedding:23 Round:11,22 STFT:17
Scan:8,9,11,16,19,21,23,24,25 Scatter:9,11 ScatterElements:11,13,16,18,29 ScatterND:11,13,16,18,29
Selu:1,6,22 SequenceAt:11 SequenceConstruct:11 SequenceEmpty:11 SequenceErase:11 SequenceInsert:11
SequenceLength:11 SequenceMap:17 Shape:1,13,15,19,21,23,24,25 Shrink:9 Sigmoid:1,6,13 Sign:9,13
Sin:7,22 Sinh:9,22 Size:1,13,19,21,23,24,25 Slice:1,10,11,13 Softmax:1,11,13
SoftmaxCrossEntropyLoss:12,13 Softplus:1,22 Softsign:1,22 SpaceToDepth:1,13,28 Split:1,2,11,13,18
SplitToSequence:11,24 Sqrt:1,6,13 Squeeze:1,11,13,21,23,24,25 StringConcat:20 StringNormalizer:10
StringSplit:20 Sub:1,6,7,13,14 Sum:1,6,8,13 SwiGLU:28 Swish:24 Tan:7,22 Tanh:1,6,13 TensorScatter:24
TfIdfVectorizer:9 ThresholdedRelu:10,22 Tile:1,6,13 TopK:1,10,11,24 Transpose:1,13,21,23,24,25
Trilu:14 Unique:11,28 Unpack:29 Unsqueeze:1,11,13,21,23,24,25 Upsample:1,7,9,10 Where:9,16 Xor:1,7
ai.onnx.ml.ArrayFeatureExtractor:1 ai.onnx.ml.Binarizer:1 ai.onnx.ml.CastMap:1
ai.onnx.ml.CategoryMapper:1 ai.onnx.ml.DictVectorizer:1 ai.onnx.ml.FeatureVectorizer:1
ai.onnx.ml.Imputer:1 ai.onnx.ml.LabelEncoder:1,2,4 ai.onnx.ml.LinearClassifier:1
ai.onnx.ml.LinearRegressor:1 ai.onnx.ml.Normalizer:1 ai.onnx.ml.OneHotEncoder:1
ai.onnx.ml.SVMClassifier:1 ai.onnx.ml.SVMRegressor:1 ai.onnx.ml.Scaler:1 ai.onnx.ml.TreeEnsemble:5
ai.onnx.ml.TreeEnsembleClassifier:1,3,5 ai.onnx.ml.TreeEnsembleRegressor:1,3,5 ai.onnx.ml.ZipMap:1
ai.onnx.preview.FlexAttention:1 ai.onnx.preview.training.Adagrad:1 ai.onnx.preview.training.Adam:1
ai.onnx.preview.training.Gradient:1 ai.onnx.preview.training.Momentum:1
)";

QString versionName(const OperatorVersion &version)
{
    return display(version.op) + '-' + QString::number(version.since);
}

} // namespace

class OperatorsTest : public QObject
{
    Q_OBJECT

private slots:
    void everyVersionHasBeenReviewed()
    {
        QStringList reviewed;
        for (const QString &entry : QString(reviewedVersions).simplified().split(' ')) {
            for (const QString &since : entry.section(':', 1).split(','))
                reviewed += entry.section(':', 0, 0) + '-' + since;
        }
        QStringList unreviewed;
        for (const OperatorVersion &version : allOperatorVersions()) {
            if (!reviewed.removeOne(versionName(version)))
                unreviewed += versionName(version);
        }
        QVERIFY2(unreviewed.isEmpty(), qPrintable("To be reviewed: " + unreviewed.join(' ')));
        QVERIFY2(reviewed.isEmpty(), qPrintable("Without a schema: " + reviewed.join(' ')));
    }

    void everyStandardVersionHasItsTypes()
    {
        for (const OperatorVersion &version : allOperatorVersions()) {
            if (version.op.starts_with("ai.onnx."))
                continue;
            const OperatorInfo *info = operatorInfo(version.op, "", version.since);
            QVERIFY2(info && info->since == version.since, qPrintable(versionName(version)));
            for (const auto *side : {&info->inputs, &info->outputs}) {
                for (const OperatorInfo::Parameter &parameter : *side)
                    QVERIFY2(!parameter.types.empty(), qPrintable(versionName(version)));
            }
        }
    }

    void everyChangeOfMeaningIsConverted()
    {
        QStringList unhandled;
        for (const Revision &revision : changesOfMeaning()) {
            const OperatorVersion version{std::string(revision.op), int(revision.opset)};
            QVERIFY2(allOperatorVersions().contains(version), qPrintable(versionName(version)));
            if (std::ranges::none_of(operatorChanges(), [&](const OperatorChange &change) {
                    return change.opset == revision.opset
                           && std::ranges::count(change.ops, version.op) > 0;
                }))
                unhandled += versionName(version);
        }
        // The one is refused and the other decomposed, whatever the node holds.
        QCOMPARE(unhandled.join(' '), "Scan-9 GroupNormalization-21");
    }

    void newerOperators_data()
    {
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("result");
        const auto row = [](const char *name, const char *inputs, const char *body,
                            const char *result) {
            QTest::newRow(name) << QString("(%1) => (y) %2").arg(inputs, body) << result;
        };
        row("Gemm of rank 3", "float[n,4,2] a, float[5,4] b",
            "{ y = Gemm <transA = 1, transB = 1> (a, b) }", "float32[n,2,5]");
        row("Gemm of rank 1", "float[4] a, float[4,5] b", "{ y = Gemm(a, b) }", "float32[5]");
        row("Gemm that does not fit", "float[2,3] a, float[4,5] b", "{ y = Gemm(a, b) }",
            "shape-mismatch");
        row("Cast to float6", "float[n] x", "{ y = Cast <to = 27> (x) }", "float6e2m3[n]");
        row("Cast to nothing", "float[n] x", "{ y = Cast <to = 40> (x) }", "shape-mismatch");
        row("float6 steps", "float[n] x, float s",
            "{ y = QuantizeLinear <output_dtype = 28> (x, s) }", "float6e3m2[n]");
        row("narrow indices", "float[3,4] x, int32[n,1] i", "{ y = GatherND(x, i) }",
            "float32[n,4]");
        row("withdrawn type", "int32[3] x", "{ y = ReduceLogSum(x) }", "input-type");
        row("gate", "float[n,4] a, float[n,4] b", "{ y = SwiGLU(a, b) }", "float32[n,4]");
        row("gate broadcasts", "float[2,4] a, float[1,4] b", "{ y = GeGLU(a, b) }",
            "shape-mismatch");
        row("unknown attribute", "float[n] x", "{ y = Expm1 <alpha = 1.0> (x) }",
            "attribute-unknown");
        row("experts", "float[n,4] x, float[3,4,5] w, int64[n,2] g",
            "{ y = GroupedMatMul(x, w, g) }", "float32[n,2,5]");
        row("bits", "uint8[n,8] x", "{ y = Pack <bits = 3> (x) }", "uint8[n,3]");
        row("digits", "uint8[n,11] x", "{ y = Pack <radix = 3, group_size = 5> (x) }",
            "uint8[n,3]");
        row("codes", "uint8[n,3] x", "<int64 c = {8}> { y = Unpack <bits = 3> (x, c) }",
            "uint8[n,8]");
        row("blocks", "uint8[36] x",
            R"({ y = DequantizePacked <format = "gguf:q4_0", shape = [2, 32]> (x) })",
            "float32[2,32]");
        row("dilated state", "float[n,2,9] x, float[2,1,3] w",
            "{ o, y = CausalConvWithState <dilation = 2> (x, w) }", "float32[n,2,4]");
        row("value heads", "float[n,3,8] q, float[n,3,12] v",
            R"({ o, s, y = LinearAttention <q_num_heads = 2, kv_num_heads = 2, v_num_heads = 4, update_rule = "linear"> (q, q, v) })",
            "float32[n,3,4,4,3]");
        row("window", "float[n,2,3,4] q", "{ y = Attention <left_window_size = 1> (q, q, q) }",
            "float32[n,2,3,4]");
    }

    void newerOperators()
    {
        QFETCH(QString, text);
        const Model model = graph(text, 29);
        const Analysis analysis = inferFacts(model);
        QTEST(analysis.findings.empty() ? display(analysis.type(valueNamed(model, "y")).text())
                                        : codesOf(analysis.findings),
              "result");
    }

    void restamping_data()
    {
        QTest::addColumn<QString>("text");
        QTest::addColumn<bool>("isAlike");
        const auto row = [](const char *name, const char *body, bool isAlike) {
            QTest::newRow(name) << QString("(float[4,4] x, int64[4,1] i, bool c) => (y) ") + body
                                << isAlike;
        };
        row("same form", "{ g = Gemm(x, x) y = Cast <to = 10> (g) }", true);
        row("integer Mod", "{ n = Neg(i) y = Mod(n, i) }", true);
        row("idle attribute", "{ y = MeanVarianceNormalization <axes = [0], epsilon = 1e-9> (x) }",
            true);
        row("floored Mod", "{ n = Neg(x) y = Mod(n, x) }", false);
        row("new operator", "{ y = Log1p(x) }", false);
        row("new attribute", "{ y = MeanVarianceNormalization <axes = [0], epsilon = 0.1> (x) }",
            false);
        row("new value", R"({ y = ScatterND <reduction = "mean"> (x, i, x) })", false);
        row("new default", "<int64 n = {4}> { y = HammingWindow(n) }", false);
        row("new input type", "{ n = Cast <to = 6> (i) y = GatherND(x, n) }", false);
        row("new output type", "{ y = Cast <to = 27> (x) }", false);
        row("new rank", "{ v = Einsum <equation = \"ab->a\"> (x) y = Gemm(v, x) }", false);
        row("in a branch",
            "{ y = If(c) <then_branch = t () => (float[4,4] a) { a = Mod(x, x) }, else_branch = e "
            "() => (float[4,4] b) { b = Neg(x) }> }",
            false);
        row("in a function",
            R"({ y = local.F(x) } <domain: "local", opset_import: ["" : 29]> F (a) => (r) { r = Expm1(a) })",
            false);
    }

    void restamping()
    {
        QFETCH(QString, text);
        Transaction newest(graph(text, 29));
        newest.header().irVersion = 14;
        const Model model = std::move(newest).commit({}).after;
        const std::optional<Model> older = restamped(model, 25, 13);
        QTEST(older.has_value(), "isAlike");
        if (!older)
            return;
        QCOMPARE(older->standardOpset(older->mainGraph()), 25);
        QCOMPARE(older->header().irVersion, 13);
        QCOMPARE(operatorsOf(*older), operatorsOf(model));
        QCOMPARE(codesOf(inferFacts(*older).findings), "");
    }

    void anUnknownOpsetIsNotRestamped()
    {
        QVERIFY(!restamped(graph("(float[2] x) => (y) { y = Neg(x) }", 30), 25, 13));
    }
};

OPMEND_TEST(OperatorsTest)

} // namespace opmend

#include "tst_operators.moc"
