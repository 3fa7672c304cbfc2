#include "tests/support/support.h"

#include "core/io/files/save.h"
#include "core/transforms/simplify.h"
#include <random>

namespace opmend {

class SimplifyTest : public QObject
{
    Q_OBJECT

    /// Chains random operators, favouring those that have rules, and keeps what infers cleanly.
    static Model randomGraph(unsigned seed)
    {
        static const QStringList steps{"Relu(%1)",
                                       "Neg(%1)",
                                       "Identity(%1)",
                                       "Add(%1, %2)",
                                       "Mul(%1, %2)",
                                       "Mul(%1, two)",
                                       "Div(%1, two)",
                                       "Add(%1, nil)",
                                       "Transpose(%1)",
                                       "Transpose <perm = [0, 2, 1]> (%1)",
                                       "Transpose <perm = [1, 0, 2]> (%1)",
                                       "Reshape(%1, flat)",
                                       "Reshape(%1, keep)",
                                       "Flatten(%1)",
                                       "Unsqueeze(%1, first)",
                                       "Unsqueeze(%1, last)",
                                       "Squeeze(%1, first)",
                                       "Concat <axis = -1> (%1, %2)",
                                       "Concat <axis = 0> (%1)",
                                       "Slice(%1, first, half, last)",
                                       "Slice(%1, half, end, last)",
                                       "Slice(%1, last, back, last, last)",
                                       "Slice(%1, first, end, first)",
                                       "Cast <to = 11> (%1)",
                                       "Cast <to = 1> (%1)",
                                       "Cast <to = 6> (%1)",
                                       "Shape(%1)",
                                       "Reshape(%1, %2)",
                                       "Expand(%1, %2)",
                                       "Gather(%1, zero)",
                                       "MatMul(%1, w_a)",
                                       "Add(%1, w_b)",
                                       "Add(w_b, w_b)"};
        const QString frame =
            "(float[b,s,4] x, float[4,4] w_a, float[4] w_b) => (%1) <float two = {2}, float nil = "
            "{0}, int64 zero = {0}, int64[1] first = {0},"
            "int64[1] last = {-1}, int64[1] half = {2}, int64[1] end = {9999999999}, int64[1] back "
            "= {-9999999999},"
            "int64[2] flat = {-1, 4}, int64[3] keep = {0, -1, 2}> { v0 = Tanh(x) %2 }";
        std::mt19937 random(seed);
        QString body;
        int count = 1;
        for (int attempt = 0; attempt < 60 && count < 16; ++attempt) {
            const QString operation =
                QString(steps[random() % steps.size()])
                    .replace("%1", QString("v%1").arg(count - 1 - random() % std::min(count, 2)))
                    .replace("%2", QString("v%1").arg(random() % count));
            const QString longer = body + QString(" v%1 = ").arg(count) + operation;
            const Model model = graph(frame.arg("v0", longer));
            const Analysis analysis = inferFacts(model);
            const auto &shape = analysis.type(valueNamed(model, QString("v%1").arg(count))).shape;
            if (analysis.findings.empty() && shape && isFullyKnown(*shape)
                && shapeText(*shape).find('(') == std::string::npos) {
                body = longer;
                ++count;
            }
        }
        return withInferredOutputs(
            graph(frame.arg(QString("v0, v%1, v%2").arg(count / 2).arg(count - 1), body)));
    }

private slots:
    void slicesThatBecomeASplitKeepTheirNames()
    {
        const Model model = graph(
            R"((float[4] x) => (float[2] y) <int64[1] s = {0}, int64[1] m = {2}, int64[1] e = {4}> {
            a = Slice(x, s, m) b = Slice(x, m, e) y = Sub(a, b) })");
        const Edit edit = must(applyCommand(model, {"simplify"}));
        QCOMPARE(operatorsOf(edit.patch.after), "Split Sub");
        QCOMPARE(producerOf(edit.patch.after, "b"), producerOf(edit.patch.after, "a"));
        QCOMPARE(proofOf(edit), "passed");
    }

    void projectionsShareOneFlattenedInput()
    {
        const Edit edit = simplify(graph(
            R"((float[1,5,4] x, float[4,4] w_q, float[4,4] w_k, float[4] w_b) => (float[1,5,2,2] q, float[1,5,2,2] k) <int64[4] s = {1, 5, 2, 2}> {
            a = MatMul(x, w_q) b = Add(w_b, a) q = Reshape(b, s) c = MatMul(x, w_k) d = Add(c, w_b) k = Reshape(d, s) })"));
        QCOMPARE(operatorsOf(edit.patch.after), "Reshape Gemm Reshape Gemm Reshape");
        QCOMPARE(proofOf(edit), "passed");
    }

    void equalOutputsEndAsOneNodeAndItsCopies()
    {
        const Model model = graph("(float[2] x) => (float[2] a, float[2] b, float[2] c, float[2] "
                                  "d) { a = Neg(x) b = Neg(x) c = Neg(x) d = Identity(a) }");
        const Edit edit = simplify(model);
        QCOMPARE(operatorsOf(edit.patch.after), "Neg Identity Identity Identity");
        QCOMPARE(edit.counts.begin()->second, 2);
        QVERIFY(simplify(graph("() => (int64 a, int64 b) { a = Constant <value = int64 {1}> "
                               "() b = Constant <value = int64 {1}> () }"))
                    .isEmpty());
    }

    void results_data()
    {
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("operators");
        const auto row = [](const char *name, const QString &inputs, const QString &body,
                            const char *operators, const char *outputs = "y") {
            QTest::newRow(name)
                << QString("(%1) => (%2) <int64[1] first = {0}, int64[1] second = {1}, int64[1] "
                           "rest = {-1}, int64[1] two = {2}, int64[1] four = {4}> { %3 }")
                       .arg(inputs, outputs, body)
                << operators;
        };
        const QString rows = "float[b,s,4] x";
        const QString conv = "float[b,2,5,5] x, float[3,2,3,3] w_k, float[3] w_s, float[3] w_b, "
                             "float[3] w_m, float[3] p_v, float[3,1,1] w_c";
        row("cobweb", rows,
            "d = Shape(x) n = Gather(d, first) l = Gather(d, second) t = Concat <axis = 0> (n, l, "
            "two, two) y = Reshape(x, t)",
            "Reshape");
        row("constants", rows + ", float[4] w_a", "e = Exp(w_a) s = Sqrt(e) y = Add(x, s)", "Add");
        row("dead and repeated", rows, "a = Relu(x) b = Relu(x) unused = Exp(x) y = Add(a, b)",
            "Relu Add");
        row("transposes", rows, "a = Transpose(x) b = Transpose(a) y = Tanh(b)", "Tanh");
        row("views", rows,
            "a = Unsqueeze(x, first) b = Unsqueeze(a, rest) c = Squeeze(b, first) y = Tanh(c)",
            "Unsqueeze Tanh");
        row("halves", rows,
            "a = Slice(x, first, two, rest) b = Slice(x, two, four, rest) y = Sub(a, b)",
            "Split Sub");
        row("lossless casts", rows, "a = Cast <to = 11> (x) b = Cast <to = 1> (a) y = Tanh(b)",
            "Tanh");
        row("truncating casts", rows, "a = Cast <to = 6> (x) y = Cast <to = 1> (a)", "Cast Cast");
        row("output keeps its name", rows, "y = Identity(x)", "Identity");
        row("conv", conv,
            "c = Conv(x, w_k) n = BatchNormalization <epsilon = 0.1> (c, w_s, w_b, w_m, p_v) m = "
            "Mul(w_c, n) y = Sub(m, w_c)",
            "Conv");
        row("conv is an output", conv,
            "c = Conv(x, w_k) y = BatchNormalization(c, w_s, w_b, w_m, p_v)",
            "Conv BatchNormalization", "y, c");
        row("shared weights", conv,
            "c = Conv(x, w_k) m = Mul(c, w_c) r = Relu(x) d = Conv(r, w_k) y = Add(m, d)",
            "Conv Mul Relu Conv Add");
        row("grouped transposed conv", "float[1,4,3,3] x, float[4,3,2,2] w_k, float[6,1,1] w_c",
            "c = ConvTranspose <group = 2> (x, w_k) y = Mul(c, w_c)", "ConvTranspose");
        row("pad", conv,
            "p = Constant <value_ints = [0, 0, 1, 2, 0, 0, 3, 0]> () a = Pad(x, p) y = Conv <pads "
            "= [1, 0, 0, 1]> (a, w_k)",
            "Conv");
        row("gemm", "float[b,4] x, float[4,3] w_a, float[3] w_b",
            "m = MatMul(x, w_a) y = Add(w_b, m)", "Gemm");
        row("constant if", rows, R"(d = Shape(x) w = Gather(d, two) c = Equal(w, four) a = Relu(x)
            y = If <then_branch = t () => (p) { p = Tanh(a) }, else_branch = e () => (q) { q = Neg(x) }> (c))",
            "Relu Tanh");
        row("quantized weights", rows + ", uint8[4] w_q, float p_s",
            "d = DequantizeLinear(w_q, p_s) y = Add(x, d)", "DequantizeLinear Add");
        row("growth", rows + ", float[4] w_a",
            "n = Constant <value_ints = [100000]> () t = Tile(w_a, n) m = ReduceMax(x) y = Add(t, "
            "m)",
            "Tile ReduceMax Add");
    }

    void results()
    {
        QFETCH(QString, text);
        const Model model = withInferredOutputs(graph(text));
        const Edit edit = simplify(model);
        QTEST(operatorsOf(edit.patch.after), "operators");
        QCOMPARE(proofOf(edit), "passed");
        QVERIFY(simplify(edit.patch.after).isEmpty());
    }

    void worksInsideSubgraphsAndAroundUnknownOperators()
    {
        const Model model = graph(
            R"((bool c, float[2] x) => (float[2] y) { a = Identity(x) u = local.Mystery(a) r = RandomNormalLike(x) s = RandomNormalLike(x)
            y = If <then_branch = t () => (float[2] p) { i = Identity(u) p = Add(i, r) }, else_branch = e () => (float[2] q) { q = Neg(s) }> (c) })");
        const Model result = simplify(model).patch.after;
        QCOMPARE(operatorsOf(result), "Mystery RandomNormalLike RandomNormalLike If");
        QVERIFY(NameIndex(result).nodesOfOperator("Identity").empty());
    }

    void pinsAndSkippedPassesAreHonoured()
    {
        const Model model = graph("(float[2] x, float[2] k = {1, 2}) => (float[2] y) { a = "
                                  "Identity(x) b = Identity(a) y = Add(b, k) }");
        QCOMPARE(operatorsOf(simplify(model, {.pinned = {producerOf(model, "a")}}).patch.after),
                 "Identity Add");
        QCOMPARE(operatorsOf(simplify(model, {.skipped = {SimplifyGroup::NoOps}}).patch.after),
                 "Identity Identity Add");
        VERIFY_CONTAINS(simplify(model).notes.join(' '), "can no longer be replaced");
    }

    void reachingTheLimitOfRoundsIsSaid()
    {
        const Model model = graph("(float[2] x) => (float[2] y) { a = Identity(x) y = Tanh(a) }");
        VERIFY_CONTAINS(simplify(model, {.mostRounds = 1}).notes.join(' '), "stopped at its limit");
        QCOMPARE(simplify(model).notes, QStringList());
    }

    void aTargetNeverLikesTheResultLess()
    {
        const Model model = withInferredOutputs(graph(
            R"((float[2,4] x) => (y) <int64[1] a = {0}, int64[1] b = {2}, int64[1] c = {4}, int64[1] k = {1}>
            { i = Identity(x) l = Slice(i, a, b, k) r = Slice(i, b, c, k) y = Add(l, r) })",
            13));
        QCOMPARE(operatorsOf(simplify(model).patch.after), "Split Add");
        QCOMPARE(operatorsOf(simplify(model, {builtIn("glow")}).patch.after), "Slice Slice Add");
    }

    void randomGraphsKeepTheirOutputs()
    {
        const unsigned count = std::max(qEnvironmentVariableIntValue("OPMEND_RANDOM_GRAPHS"), 60);
        unsigned proved = 0;
        for (unsigned seed = 0; seed < count; ++seed) {
            const Model model = randomGraph(seed);
            const QString proof = proofOf(simplify(model));
            // Some graphs only infer, and fail on every input. Only that excuses a missing proof.
            QVERIFY2(proof == "passed"
                         || verify(model, model).status == Verification::Status::Skipped,
                     qPrintable(QString("seed %1: %2").arg(seed).arg(proof)));
            proved += proof == "passed";
        }
        QVERIFY(proved > count * 3 / 4);
    }
};

OPMEND_TEST(SimplifyTest)

} // namespace opmend

#include "tst_simplify.moc"
