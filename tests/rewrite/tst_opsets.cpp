#include "tests/support/support.h"

#include "core/rewrite/opset/modelconversion.h"
#include "core/rewrite/opset/nodeconversion.h"
#include "core/rewrite/rules/decompose/decomposition.h"
#include "core/runtime/verify/verification.h"

namespace opmend {
namespace {

Model typedGraph(const QString &text, int opset)
{
    return withInferredOutputs(graph(text, opset));
}

/// "name=value" for the attributes and small integer inputs of the last node with this operator.
QString formOfLast(const Model &model, const std::string &op)
{
    const Analysis analysis = inferFacts(model);
    const auto listed = [](std::span<const int64_t> numbers) {
        QStringList texts;
        for (const int64_t number : numbers)
            texts += QString::number(number);
        return texts.join(',');
    };
    QStringList words;
    for (const NodeId id : model.allNodes()) {
        const Node &node = model.node(id);
        if (node.op != op)
            continue;
        words.clear();
        for (const Attribute &attribute : node.attributes) {
            const auto *text = attribute.as<std::string>();
            words += display(attribute.name) + '='
                     + (text ? display(*text) : listed(attribute.items<int64_t>()));
        }
        for (size_t i = 0; i < node.inputs.size(); ++i) {
            const Fact &fact = analysis.fact(node.inputs[i]);
            const auto numbers = isInteger(fact.type.element) ? fact.integers() : std::nullopt;
            if (node.inputs[i])
                words += QString("in%1=%2").arg(i).arg(numbers ? listed(*numbers)
                                                               : display(fact.type.text()));
        }
    }
    return ' ' + words.join(' ') + ' ';
}

} // namespace

class OpsetsTest : public QObject
{
    Q_OBJECT

private slots:
    void legalForms_data()
    {
        QTest::addColumn<QString>("text");
        QTest::addColumn<int>("from");
        QTest::addColumn<int>("to");
        QTest::addColumn<QString>("op");
        QTest::addColumn<QString>("form");
        const auto row = [](const char *name, int from, int to, const char *body, const char *op,
                            const char *form) {
            QTest::newRow(name) << QString("(float[2,3,4,4] x) => (y) ") + body << from << to << op
                                << form;
        };
        row("index", 13, 10, "<int64[2] i = {-1, 0}> { y = Gather <axis = 1> (x, i) }", "Gather",
            "in1=2,0");
        row("slice axis", 13, 10,
            "<int64[1] s = {1}, int64[1] e = {3}, int64[1] a = {-2}> { y = Slice(x, s, e, a) }",
            "Slice", "in3=2");
        row("axes in order", 13, 10, "<int64[2] a = {-1, 0}> { y = Unsqueeze(x, a) }", "Unsqueeze",
            "axes=0,5");
        row("scatter", 13, 10,
            "<int64[1,1,1,1] i = {-1}, float[1,1,1,1] u = {5}> { y = ScatterElements <axis = -1> "
            "(x, i, u) }",
            "Scatter", "in1=3");
        row("one-hot", 13, 10,
            "<int64[2] i = {-1, 1}, int64 d = {4}, float[2] v = {0, 1}> { h = OneHot <axis = -2> "
            "(i, d, v) t = Transpose(h) r = ReduceSum <keepdims = 0> (x) y = Mul(t, r) }",
            "OneHot", "axis=0 in0=3,1");
        row("scale of an axis", 13, 11,
            "<float[3] s = {0.1, 0.2, 0.3}, int8[3] z = {0, 0, 0}> { q = QuantizeLinear(x, s, z) y "
            "= DequantizeLinear(q, s, z) }",
            "QuantizeLinear", "in1=float32[]");
        row("zero point of an axis", 13, 11,
            "<float[4] s = {0.1, 0.2, 0.3, 0.4}, uint8[4] z = {1, 2, 3, 128}> { q = QuantizeLinear "
            "<axis = -2> (x, s, z) y = DequantizeLinear <axis = -2> (q, s, z) }",
            "QuantizeLinear", "in1=float32[] in2=0");
        row("list of one scale", 13, 10,
            "<float[1] s = {0.1}> { q = QuantizeLinear(x, s) y = DequantizeLinear(q, s) }",
            "DequantizeLinear", "in1=float32[]");
        row("output type", 21, 13,
            "<float s = {0.1}> { q = QuantizeLinear <output_dtype = 3> (x, s) y = "
            "DequantizeLinear(q, s) }",
            "QuantizeLinear", "in2=0");
        row("tf floor", 11, 13,
            R"(<float[0] r = {}, float[4] s = {1, 1, 1.5, 0.75}> { y = Resize <coordinate_transformation_mode = "tf_half_pixel_for_nn", nearest_mode = "floor"> (x, r, s) })",
            "Resize", "coordinate_transformation_mode=half_pixel nearest_mode=round_prefer_ceil");
        row("tf rounding", 11, 19,
            R"(<float[0] r = {}, int64[4] s = {2, 3, 7, 3}> { y = Resize <coordinate_transformation_mode = "tf_half_pixel_for_nn"> (x, r, r, s) })",
            "Resize", "nearest_mode=ceil in0=float32[2,3,4,4] in3=2,3,7,3");
        row("broadcast", 13, 7, "{ m = ReduceMean <axes = [1]> (x) y = Max(x, m) }", "Max",
            "in1=float32[2,3,4,4]");
        row("odd padding", 11, 10,
            R"(<float[3,1,2,1] w = {1, 2, 3, 4, 5, 6}> { y = ConvTranspose <auto_pad = "SAME_UPPER"> (x, w) })",
            "ConvTranspose", "pads=0,0,1,0");
        row("scan axis", 11, 9,
            "{ y = Scan <num_scan_inputs = 1, scan_input_axes = [-1], body = g (float[2,3,4] a) => "
            "(float[2,3,4] b) { b = Neg(a) }> (x) }",
            "Scan", "scan_input_axes=3");
    }

    void legalForms()
    {
        QFETCH(QString, text);
        QFETCH(int, from);
        QFETCH(int, to);
        QFETCH(QString, op);
        QFETCH(QString, form);
        const Edit edit = must(convertOpset(typedGraph(text, from), to));
        VERIFY_CONTAINS(formOfLast(edit.patch.after, op.toStdString()), ' ' + form + ' ');
        QCOMPARE(proofOf(edit), "passed");
    }

    void indicesAreWrappedOnlyIfTheyCanBeNegative()
    {
        const auto converted = [](const char *text) {
            return must(convertOpset(typedGraph(text, 13), 10));
        };
        const Edit given = converted("(float[5,2] x, int64[3] i) => (y) { y = Gather(x, i) }");
        QCOMPARE(operatorsOf(given.patch.after), "Less Cast Mul Add Gather");
        QCOMPARE(proofOf(given), "passed");
        const Edit last = converted("(float[n,2] x) => (y) <int64 i = {-1}> { y = Gather(x, i) }");
        QCOMPARE(operatorsOf(last.patch.after), "Shape Gather Mul Add Gather");
        QCOMPARE(proofOf(last), "passed");
        const Edit found = converted("(float[5,2] x) => (y) { i = ArgMax(x) y = Gather(x, i) }");
        QCOMPARE(operatorsOf(found.patch.after), "ArgMax Gather");
    }

    void aSizeOfZeroSurvivesWithoutAllowZero()
    {
        const auto converted = [](const char *inputs) {
            const QString text =
                QString("(%1) => (y) { s = Shape(like) y = Reshape <allowzero = 1> (x, s) }")
                    .arg(inputs);
            return operatorsOf(must(convertOpset(typedGraph(text, 14), 13)).patch.after);
        };
        QCOMPARE(converted("float[n,2,3] x, float[n,6] like"), "Shape Reshape");
        QCOMPARE(converted("float[6,n] x, float[n,6] like"), "Reshape");
        QCOMPARE(converted("float[n,m] x, float[m,n] like"),
                 "Shape Cast Cast Reshape Expand Reshape");
    }

    void refusals_data()
    {
        QTest::addColumn<QString>("text");
        QTest::addColumn<int>("from");
        QTest::addColumn<int>("to");
        QTest::addColumn<QString>("reason");
        const auto row = [](const char *name, int from, int to, const char *body,
                            const char *reason) {
            QTest::newRow(name) << QString("(float[1,1,4,4] x, bool c) => (y) ") + body << from
                                << to << reason;
        };
        row("tf linear", 11, 13,
            R"(<float[0] r = {}, float[4] s = {1, 1, 2, 2}> { y = Resize <mode = "linear", coordinate_transformation_mode = "tf_half_pixel_for_nn"> (x, r, s) })",
            "tf_half_pixel_for_nn");
        row("shrinking", 10, 9, "<float[4] s = {1, 1, 0.5, 0.5}> { y = Resize(x, s) }",
            "only be enlarged");
        row("blocks", 21, 11,
            "<int8[4] q = {1, 2, 3, 4}, float[2] s = {1, 2}> { y = DequantizeLinear <axis = 0, "
            "block_size = 2> (q, s) }",
            "by blocks");
        row("branches", 11, 10,
            "{ y = If(c) <then_branch = t () => (a) { a = Flatten(x) }, else_branch = e () => (b) "
            "{ b = Neg(x) }> }",
            "one shape");
        row("signed shift", 28, 27,
            R"({ i = Cast <to = 6> (x) y = BitShift <direction = "LEFT"> (i, i) })", "int32");
        row("no older form", 29, 28, "{ y = LogCumSumExp(x) }", "has no LogCumSumExp");
        row("dilated state", 29, 27,
            "<float[1,1,2] w = {1, 2}> { y, p = CausalConvWithState <dilation = 2> (w, w) }",
            "this form of CausalConvWithState");
    }

    void refusals()
    {
        QFETCH(QString, text);
        QFETCH(int, from);
        QFETCH(int, to);
        QFETCH(QString, reason);
        VERIFY_CONTAINS(errorOf(convertOpset(graph(text, from), to)), reason);
    }

    /// No runtime has all of opset 29, so each result is held against the values that it specifies.
    void newerOperators_data()
    {
        QTest::addColumn<QString>("body");
        QTest::addColumn<QString>("type");
        QTest::addColumn<QString>("values");
        const auto row = [](const char *name, const char *body, const char *type,
                            const char *values) { QTest::newRow(name) << body << type << values; };
        row("Mod floors",
            "<float[4] a = {-2, 2, 2, -3}, float[4] b = {0.7, -0.7, 0.7, 1.5}> { y = Mod(a, b) }",
            "float[4]", "0.1, -0.1, 0.6, 0");
        row("Mod truncates",
            "<int32[2] a = {-7, 7}, int32[2] b = {3, -3}> { y = Mod <fmod = 1> (a, b) }",
            "int32[2]", "-1, 1");
        row("Gemm",
            "<float[1,2,1] a = {1, 2}, float[2,2] b = {1, 2, 3, 4}, float[2] c = {1, 2}> { y = "
            "Gemm <transA = 1, transB = 1, alpha = 2.0, beta = 3.0> (a, b, c) }",
            "float[1,1,2]", "13, 28");
        row("SwiGLU",
            "<float[2] a = {1, -1}, float[2] b = {2, 3}> { y = SwiGLU <alpha = 2.0> (a, b) }",
            "float[2]", "1.761594, -0.357609");
        row("GeGLU", "<float[2] a = {1, -1}, float[2] b = {2, 3}> { y = GeGLU(a, b) }", "float[2]",
            "1.682689, -0.475966");
        row("Expm1",
            "<float[2] a = {1e-8, 1}, float[2] k = {1e8, 1}> { e = Expm1(a) y = Mul(e, k) }",
            "float[2]", "1, 1.718282");
        row("Log1p",
            "<float[2] a = {1e-8, 1}, float[2] k = {1e8, 1}> { e = Log1p(a) y = Mul(e, k) }",
            "float[2]", "1, 0.693147");
        row("GroupedMatMul",
            "<float[1,2] a = {1, 2}, float[2,1,2] w = {1, 2, 3, 4}, int32[1,2] g = {1, 0}, "
            "float[2,1] b = {10, 20}> { y = GroupedMatMul <transB = 1> (a, w, g, b) }",
            "float[1,2,1]", "31, 15");
        row("SpaceToDepth",
            R"(<float[1,2,2,2] a = {1, 2, 3, 4, 5, 6, 7, 8}> { y = SpaceToDepth <blocksize = 2, mode = "CRD"> (a) })",
            "float[1,8,1,1]", "1, 2, 3, 4, 5, 6, 7, 8");
        row("ScatterND",
            R"(<float[2] a = {1, 2}, int32[2,1] i = {0, 0}, float[2] u = {3, 5}> { y = ScatterND <reduction = "mean"> (a, i, u) })",
            "float[2]", "3, 2");
        row("GatherND", "<float[2] a = {1, 2}, int32[1,1] i = {1}> { y = GatherND(a, i) }",
            "float[1]", "2");
        row("MeanVarianceNormalization",
            "<float[2] a = {1, 3}> { y = MeanVarianceNormalization <axes = [-1], epsilon = 1.0> "
            "(a) }",
            "float[2]", "-0.5, 0.5");
        row("HammingWindow", "<int64 n = {4}> { y = HammingWindow(n) }", "float[4]",
            "0.08, 0.54, 1, 0.54");
        row("Attention",
            "<float[1,1,3,1] q = {0, 0, 0}, float[1,1,3,1] v = {2, 4, 8}> { y = Attention "
            "<left_window_size = 1, right_window_size = 0> (q, q, v) }",
            "float[1,1,3,1]", "2, 3, 6");
    }

    void newerOperators()
    {
        QFETCH(QString, body);
        QFETCH(QString, type);
        QFETCH(QString, values);
        const QString head = QString("() => (%1 y) ").arg(type);
        const Model expected =
            graph(head + QString("<%1 c = {%2}> { y = Identity(c) }").arg(type, values));
        for (const int opset : {24, 17}) {
            const Model converted = must(convertOpset(graph(head + body, 29), opset)).patch.after;
            QCOMPARE(codesOf(analyse(converted).findings), "");
            QCOMPARE(verify(expected, converted, {.sharesHistory = false}).statusId(), "passed");
        }
    }

    void goingUpKeepsTheOlderHammingWindow()
    {
        const Model model =
            graph("() => (float[4] y) <int64 n = {4}> { y = HammingWindow(n) }", 17);
        const Model newest = must(convertOpset(model, 29)).patch.after;
        QCOMPARE(newest.header().irVersion, 14);
        QCOMPARE(newest.node(producerOf(newest, "y")).attributeOr("alpha", 0.0F), 25.0F / 46);
        QCOMPARE(operatorsOf(must(convertOpset(newest, 17)).patch.after), "HammingWindow");
    }

    void rulesLeaveNewerFormsAlone()
    {
        const Model model = graph("(float[2] x, float[2] d) => (float[2] y) { y = Mod(x, d) }", 28);
        Rewriter rewriter(model);
        VERIFY_CONTAINS(rewriter.dryRun(producerOf(model, "y"), decompose).error.message,
                        "newer than the rewrite");

        // The normalization is over axis 1, which is not the one that this Gemm's weights make.
        const Model product =
            graph(R"((float[2,4,4] x, float[4,4] w_a, float[4] p_s) => (float[2,4,4] y) {
            g = Gemm(x, w_a) y = BatchNormalization(g, p_s, p_s, p_s, p_s) })",
                  29);
        const Result<Edit> simplified = applyCommand(product, {"simplify"});
        const Model &result = simplified ? simplified->patch.after : product;
        QCOMPARE(result.node(producerOf(result, "g")).input(1), valueNamed(product, "w_a"));
    }

    void aNewerOperatorIsDecomposed()
    {
        const Model model =
            graph("(float[2] a, float[2] b) => (float[2] y) { y = SwiGLU(a, b) }", 28);
        const NodeId node = producerOf(model, "y");
        QVERIFY(canDecomposeAnyVersion(model, model.node(node)));
        Rewriter rewriter(model);
        QVERIFY(rewriter.apply(node, ForAnyVersion{decomposeAnyVersion}, {Phrase::tr("Decompose")})
                    .hasApplied());
        QCOMPARE(operatorsOf(rewriter.model()), "Sigmoid Mul Mul");
    }

    void goingDownLowersTheIrVersionAsFarAsTheContentAllows()
    {
        const auto irAt = [](const char *text, int64_t opset) {
            Transaction edit(graph(text, 29));
            edit.header().irVersion = 14;
            return must(convertOpset(std::move(edit).commit({}).after, opset))
                .patch.after.header()
                .irVersion;
        };
        const char *plain = "(float[2] x) => (float[2] y) { y = Relu(x) }";
        QCOMPARE(irAt(plain, 25), 13);
        QCOMPARE(irAt(plain, 17), 8);
        QCOMPARE(irAt(plain, 7), 4);
        QCOMPARE(irAt("(float[2] x, int4[2] unused) => (float[2] y) { y = Relu(x) }", 17), 10);
        QCOMPARE(irAt(R"((float[2] x) => (float[2] y) { y = local.F(x) }
            <domain: "local", opset_import: ["" : 29]> F (a) => (r) { r = Relu(a) })",
                      11),
                 8);
    }
};

OPMEND_TEST(OpsetsTest)

} // namespace opmend

#include "tst_opsets.moc"
