// Rules on the inputs and forms at which a careless one goes wrong. The results are compared here,
// so that this holds whichever inputs verification chooses.
#include "core/io/elements.h"
#include "core/rewrite/engine/application.h"
#include "core/rewrite/registry.h"
#include "core/runtime/process/runner.h"
#include "core/transforms/planner.h"
#include "tests/support/support.h"

#include <cmath>

namespace opmend {

class RuleGuardsTest : public QObject
{
    Q_OBJECT

    /// From "name sizes = values; …". The values repeat to fill the tensor, and can be left out.
    static Tensors inputsFrom(const Model &model, const QString &text)
    {
        const Analysis analysis = inferFacts(model);
        Tensors inputs;
        for (const QString &entry : text.split("; ")) {
            QStringList sizes = entry.section(" = ", 0, 0).split(' ');
            const QString name = sizes.takeFirst();
            const QStringList given = entry.section(" = ", 1).split(' ', Qt::SkipEmptyParts);
            std::vector<int64_t> dims;
            qsizetype count = 1;
            for (const QString &size : sizes)
                count *= dims.emplace_back(size.toInt());
            std::vector<double> values(count);
            for (qsizetype i = 0; i < count; ++i)
                values[i] = given.isEmpty() ? std::sin(1.7 * double(i) + double(inputs.size()))
                                            : given[i % given.size()].toDouble();
            inputs[name.toStdString()] =
                numericTensor(analysis.type(valueNamed(model, name)).element, dims, values);
        }
        return inputs;
    }

    static Result<Tensors> resultsOf(const Model &model, const Tensors &inputs)
    {
        Runner runner;
        return runner.load(model).and_then([&] { return runner.run(inputs); });
    }

    static bool agree(double expected, double actual, ElementType type)
    {
        if (!isFloatingPoint(type) || !std::isfinite(expected))
            return expected == actual || (std::isnan(expected) && std::isnan(actual));
        return std::abs(expected - actual)
               <= (elementBits(type) == 16 ? 1e-2 : 1e-4) * std::max(std::abs(expected), 1.0);
    }

    static void row(const char *name, const QString &text, const QString &inputs,
                    const QString &rewrite = "decompose", int opset = 18)
    {
        QTest::newRow(name) << text << inputs << rewrite << opset;
    }

    static void addElementwiseRows()
    {
        row("Where beside a Log",
            "(float[4] x) => (y) <float k = {1}> { c = Greater(x, k) z = Log(x) y = Where(c, z, x) "
            "}",
            "x 4 = -1 0 1 2000");
        row("Where on inputs",
            "(bool[a,1] c, float[b] x, float[a,b] z) => (y) { y = Where(c, x, z) }",
            "c 2 1 = 1 0; x 3 = nan 1 inf; z 2 3 = -inf 2");
        row("Where on an empty axis",
            "(bool[a,1] c, float[b] x, float[a,b] z) => (y) { y = Where(c, x, z) }",
            "c 2 1 = 1 0; x 0; z 2 0", "decompose", 13);
        row("Where on a sum that overflows",
            "(bool[2] c, bool[2] m) => (y) <float low = {-3e38}> { f = Cast <to = 1> (m) h = "
            "Mul(f, low) d = Add(h, h) y = Where(c, low, d) }",
            "c 2 = 1; m 2 = 1 0");
        row("Mod by a large integer", "(int32[4] x, int32[4] d) => (y) { y = Mod(x, d) }",
            "x 4 = 2000000000 -2000000000 -5 0; d 4 = 2100000000 -2100000000 2100000000 -7");
        row("Mod by a power of two",
            "(float[4] x) => (y) <float d = {2}> { y = Mod <fmod = 1> (x, d) }",
            "x 4 = -3.5 4 1e30 0.1");
        row("Max of NaN", "(float[3] x, float[3] z) => (y) { y = Max(x, z) }",
            "x 3 = nan 1 2; z 3 = 0 nan 3");
        row("Celu below 0", "(float[n] x) => (y) { y = Celu <alpha = -2.0> (x) }",
            "x 4 = -3 -0.5 0 2");
        row("Elu", "(float[n] x) => (y) { y = Elu(x) }", "x 7 = -inf -90 -1 0 2 inf nan");
        row("LeakyRelu", "(float[n] x) => (y) { y = LeakyRelu(x) }",
            "x 7 = -inf -90 -1 0 2 inf nan");
        row("ReduceLogSumExp",
            "(float[3,2] x) => (y) { y = ReduceLogSumExp <axes = [1], keepdims = 0> (x) }",
            "x 3 2 = 800 799 -800 -801 -inf -inf", "decompose", 13);
        row("MeanVarianceNormalization",
            "(float[1,3] x) => (y) { y = MeanVarianceNormalization <axes = [1]> (x) }",
            "x 1 3 = 10001 10000 10002");
        row("DynamicQuantizeLinear",
            "(float[3] x) => (y, s, z) { y, s, z = DynamicQuantizeLinear(x) }", "x 3 = 0");
        row("Gemm without its bias",
            "(float[2,2] x, float[2] c) => (y) { y = Gemm <beta = 0.0> (x, x, c) }",
            "x 2 2; c 2 = nan");
    }

    static void addShapeRows()
    {
        row("Unsqueeze", "(float[b,s] x) => (y) <int64[1] k = {1}> { y = Unsqueeze(x, k) }",
            "x 0 2");
        row("Squeeze", "(float[b,1,s] x) => (y) <int64[1] k = {1}> { y = Squeeze(x, k) }",
            "x 0 1 2", "decompose", 13);
        row("Flatten", "(float[b,s,3] x) => (y) { y = Flatten(x) }", "x 0 2 3");
        row("DepthToSpace", "(float[b,8,h,w] x) => (y) { y = DepthToSpace <blocksize = 2> (x) }",
            "x 2 8 0 2", "decompose", 13);
        row("Einsum",
            "(float[b,h,2,3] x) => (y) { y = Einsum <equation = \"abcd,efcd->aebf\"> (x, x) }",
            "x 2 0 2 3");
        row("MatMul as Gemm", "(float[b,s,4] x, float[4,3] w_a) => (y) { y = MatMul(x, w_a) }",
            "x 2 0 4", "matmul-to-gemm", 13);
        row("outer product", "(float[2,3,1] x, float[1,3] z) => (y) { y = MatMul(x, z) }",
            "x 2 3 1; z 1 3", "expand-operands");
        row("Slice to the end",
            "(float[5] x, int64[1] e) => (float[n] y) <int64[1] s = {1}> { y = Slice(x, s, e) }",
            "x 5; e 1 = 4294967295", "int32-indices");
        row("nearest pixel at a tie",
            "(float[1,1,1,10] x, float[1,1,9,2] g) => (y) { y = GridSample <mode = \"nearest\"> "
            "(x, g) }",
            "x 1 1 1 10; g 1 1 9 2 = -0.8 0 -0.6 0 -0.4 0 -0.2 0 0 0 0.2 0 0.4 0 0.6 0 0.8 0");
    }

    static void addAttentionRows()
    {
        const QString grouped =
            "(float[b,s,64] x, float[b,1,p,16] pk, float[b,1,p,16] pv, int32[b] last, int32 total, "
            "float[12,8] w_c, float[12,8] w_s%1) => (y, nk, nv) { y, nk, nv = "
            "com.microsoft.GroupQueryAttention <num_heads = 2, kv_num_heads = 1, do_rotary = 1%2> "
            "(x, , , pk, pv, last, total, w_c, w_s%3) }";
        const QString plain = grouped.arg("", "", "");
        const QString cross = "(float[2,3,8] q, float[2,l,8] k, int32[2,l] m) => (y) { y = "
                              "com.microsoft.MultiHeadAttention <num_heads = 2, unidirectional = "
                              "1%1> (q, k, k, , m) }";
        row("padded token step", plain,
            "x 2 1 64; pk 2 1 7 16; pv 2 1 7 16; last 2 = 2 7; total = 8");
        row("padded prompt", plain, "x 2 4 64; pk 2 1 0 16; pv 2 1 0 16; last 2 = 3 1; total = 4");
        row("second prompt", plain, "x 1 3 64; pk 1 1 5 16; pv 1 1 5 16; last 1 = 5; total = 8");
        row("preallocated cache", plain,
            "x 1 1 64; pk 1 1 2 16 = nan; pv 1 1 2 16 = nan; last 1 = 0; total = 1");
        row("window over padding", grouped.arg("", ", local_window_size = 2", ""),
            "x 2 5 64; pk 2 1 0 16; pv 2 1 0 16; last 2 = 4 0; total = 5");
        row("capped window over padding",
            grouped.arg("", ", local_window_size = 2, softcap = 2.0", ""),
            "x 2 5 64; pk 2 1 0 16; pv 2 1 0 16; last 2 = 4 0; total = 5");
        row("positions of a prompt", grouped.arg(", int64[b,s] at", "", ", at"),
            "x 2 3 64; pk 2 1 0 16; pv 2 1 0 16; last 2 = 2; total = 3; at 2 3 = 4 2 7 1 1 9");
        row("bias shorter than the cache", grouped.arg(", float[b,1,s,t] bias", "", ", , bias"),
            "x 2 1 64; pk 2 1 6 16; pv 2 1 6 16; last 2 = 3 1; total = 4; bias 2 1 1 4");
        row("more keys than queries", cross.arg(""), "q 2 3 8; k 2 5 8; m 2 5 = 1");
        row("lowest filter, left padding", cross.arg(", mask_filter_value = -3.4028234e38"),
            "q 2 3 8; k 2 3 8; m 2 3 = 0 0 1 2 1 0");
        row("lowest filter in float16",
            "(float16[2,3,8] x, float16[8,24] w_w, float16[24] w_b, int32[2,3] m) => (y) { y = "
            "com.microsoft.Attention <num_heads = 2, mask_filter_value = -3.4028234e38> (x, w_w, "
            "w_b, m) }",
            "x 2 3 8; m 2 3 = 1 1 0 0 0 0");
    }

private slots:
    void theResultsStay_data()
    {
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("inputs");
        QTest::addColumn<QString>("rewrite");
        QTest::addColumn<int>("opset");
        addElementwiseRows();
        addShapeRows();
        addAttentionRows();
    }
    void theResultsStay()
    {
        QFETCH(QString, text);
        QFETCH(QString, inputs);
        QFETCH(QString, rewrite);
        QFETCH(int, opset);
        const Model model = withInferredOutputs(graph(text, opset));
        const Result<Edit> edit =
            applyRewrite(*findRewrite(rewrite), diagnose(model, {}), {producerOf(model, "y")});
        QVERIFY2(edit, qPrintable(errorOf(edit)));
        QCOMPARE(edit->exactness, Exactness::Exact);
        const Tensors fed = inputsFrom(model, inputs);
        const Result<Tensors> before = resultsOf(model, fed);
        const Result<Tensors> after = resultsOf(edit->patch.after, fed);
        QVERIFY2(before, qPrintable(errorOf(before)));
        QVERIFY2(after, qPrintable(errorOf(after)));
        QVERIFY(before->contains("y"));
        for (const auto &[name, tensor] : *before) {
            QCOMPARE(after->at(name)->dims, tensor->dims);
            const std::vector<double> expected = must(readElements(*tensor)).reals();
            const std::vector<double> actual = must(readElements(*after->at(name))).reals();
            for (size_t i = 0; i < expected.size(); ++i)
                QVERIFY2(agree(expected[i], actual[i], tensor->element),
                         qPrintable(QString("%1[%2] is %3, not %4")
                                        .arg(display(name))
                                        .arg(i)
                                        .arg(actual[i])
                                        .arg(expected[i])));
        }
    }

    void whatCouldDifferIsRefused_data()
    {
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("rewrite");
        QTest::addColumn<QString>("reason");
        QTest::newRow("Loop with a break")
            << "(float[2] x) => (float[2] y) <int64 n = {4}, float limit = {50}> { y = Loop <body "
               "= b (int64 i, bool c, float[2] v) => (bool d, float[2] w) { w = Add(v, v) m = "
               "ReduceMax <keepdims = 0> (w) d = Less(m, limit) }> (n, , x) }"
            << "unroll-loop" << "can end early";
        QTest::newRow("Mod of floats")
            << "(float[4] x) => (y) <float d = {0.1}> { y = Mod <fmod = 1> (x, d) }" << "decompose"
            << "mod-to-floor";
        QTest::newRow("BiasGelu without a bias")
            << "(float[4] x) => (float[4] y) { y = com.microsoft.BiasGelu(x) }" << "decompose"
            << "input is missing";
        QTest::newRow("Einsum that broadcasts") << "(float[2,1,4] x, float[4,1,3] z) => (y) { y = "
                                                   "Einsum <equation = \"aij,ijb->ab\"> (x, z) }"
                                                << "decompose" << "broadcasts along";
        QTest::newRow("outer product of matrices")
            << "(float[3,1] x, float[1,3] z) => (y) { y = MatMul(x, z) }" << "expand-operands"
            << "nothing to change";
        QTest::newRow("axis from the caller")
            << "(float[2,3,4] x) => (float[2,3,4] y) { y = local.F <a = 1> (x) } <domain: "
               "\"local\", opset_import: [\"\" : 18]> F <a> (p) => (q) { q = Softmax <axis: int = "
               "@a> (p) }"
            << "last-axis" << "nothing to change";
        QTest::newRow("epsilon that broadcasts")
            << "(float[8] x) => (y) <float[2,1] e = {0.1, 0.1}, int64[1] a = {-1}> { m = "
               "ReduceMean(x, a) c = Sub(x, m) p = Mul(c, c) v = ReduceMean(p, a) s = Add(v, e) d "
               "= Sqrt(s) y = Div(c, d) }"
            << "fuse-normalization" << "nothing to change";
        QTest::newRow("Cast that wraps")
            << "(uint8[2,3] x) => (y) { t = Transpose(x) y = Cast <to = 3> (t) }" << "cast-first"
            << "nothing to change";
        QTest::newRow("rounding before a Cast")
            << "(float[4] x) => (y) { e = Erf(x) h = Cast <to = 10> (e) y = Cast <to = 7> (h) }"
            << "widen-float16" << "rounds to float16";
        QTest::newRow("huge float64")
            << "(double[4] x) => (y) <double k = {1e300}> { y = Div(x, k) }" << "narrow-float64"
            << "outside the range";
        QTest::newRow("timestamps")
            << "(double[4] x) => (y) <double k = {1.7e9}> { y = Sub(x, k) }" << "narrow-float64"
            << "count in ones";
        QTest::newRow("integers in float64")
            << "(int64[4] x) => (y) { y = Cast <to = 11> (x) }" << "narrow-float64" << "16,777,216";
        QTest::newRow("Floor of float64")
            << "(double[4] x) => (y) { y = Floor(x) }" << "narrow-float64" << "rounded to float32";
    }
    void whatCouldDifferIsRefused()
    {
        QFETCH(QString, text);
        QFETCH(QString, rewrite);
        QFETCH(QString, reason);
        const Model model = withInferredOutputs(graph(text));
        VERIFY_CONTAINS(errorOf(applyCommand(model, {"rewrite", rewrite})), reason);
    }

    void aWhereThatGuardsADivisionWaitsForApproximations()
    {
        const Model model = graph("(float[1,4] x, float[1,4] d) => (float[1,4] y) <float nil = "
                                  "{0}> { c = Equal(d, nil) q = Div(x, d) y = Where(c, nil, q) }",
                                  17);
        const Criteria criteria{builtIn("hailo8")};
        const Edit exact = fixForTarget(model, {criteria});
        QCOMPARE(operatorsOf(exact.patch.after), "Equal Div Where");
        VERIFY_CONTAINS(exact.remarks().join(' '), "NaN or Inf");
        QCOMPARE(fixForTarget(model, {criteria, true}).exactness, Exactness::Approximate);
    }

    void aMaskOfTheLowestFloatIsProvablyFinite()
    {
        const Model model =
            graph("(bool[1,4] c, bool[1,4] m) => (float[1,4] y) <float low = {-3.4028234e38}> { f "
                  "= Cast <to = 1> (m) h = Mul(f, low) y = Where(c, low, h) }");
        const Edit edit = must(applyCommand(model, {"decompose", "Where"}));
        QCOMPARE(operatorsOf(edit.patch.after), "Cast Mul Cast Mul Sub Mul Add");
        QCOMPARE(edit.exactness, Exactness::Exact);
    }
};

OPMEND_TEST(RuleGuardsTest)

} // namespace opmend

#include "tst_ruleguards.moc"
