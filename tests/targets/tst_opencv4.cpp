#include "tests/support/support.h"

#include "core/transforms/planner.h"

namespace opmend {

/// Each verdict here is what OpenCV 4.13 does with the model.
class OpenCv4Test : public QObject
{
    Q_OBJECT

    static QString worstVerdict(const Model &model)
    {
        Verdict worst = Verdict::Supported;
        for (const Finding &finding : diagnose(model, {builtIn("opencv")}).findings)
            worst = std::max(worst, finding.verdict);
        return verdictId(worst);
    }

    static QString product(const char *equation)
    {
        return QString(
                   R"((float[2,3] x, float[3,4] z) => (y) { y = Einsum <equation = "%1"> (x, z) })")
            .arg(equation);
    }

    static QString normalizedAfterSpreading(int groups)
    {
        return QString(
                   R"((float[1,2,3,3] x, float[2,%1,2,2] w_k, float[2] w_s) => (y) <float[2] v = {1, 2}> {
            c = ConvTranspose <group = %2, kernel_shape = [2, 2]> (x, w_k) y = BatchNormalization(c, w_s, w_s, w_s, v) })")
            .arg(2 / groups)
            .arg(groups);
    }

    static void row(const char *name, const QString &text, const char *verdict)
    {
        QTest::newRow(name) << text << verdict;
    }

private slots:
    void faultsAreFoundAndMended_data()
    {
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("verdict");
        row("vector of indices",
            "(float[2,5] x) => (y) { y = ArgMax <axis = 1, keepdims = 0> (x) }", "doubtful");
        row("column of indices", "(float[2,5] x) => (y) { y = ArgMax <axis = 1> (x) }",
            "supported");
        row("empty part of a shape",
            R"((float[2,3,4] x) => (y) <int64[1] z = {0}, int64[2] t = {-1, 4}> {
            s = Shape(x) e = Slice(s, z, z) c = Concat <axis = 0> (e, t) y = Reshape(x, c) })",
            "unsupported");
        row("single pixels of any batch", R"((float[n,4,1,1] x, float[4,1,3,3] w_k) => (y) {
            y = Conv <group = 4, kernel_shape = [3, 3], pads = [1, 1, 1, 1]> (x, w_k) })",
            "unsupported");
        row("folded indices", R"((float[5,3] x) => (y) <int64 k = {1}> {
            s = Shape(x) i = Gather(s, k) y = Gather(x, i) })",
            "unsupported");
        row("shared fill value",
            R"((float[2,3] x) => (y) <float k = {2}, int64[4] p = {0, 1, 0, 1}> {
            m = Mul(x, k) y = Pad(m, p, k) })",
            "doubtful");
        row("shared bias", R"((float[2,3] x, float[3,3] w_k, float[3] w_c) => (y) {
            a = Mul(x, w_c) m = MatMul(a, w_k) y = Add(m, w_c) })",
            "doubtful");
        row("table of one row", R"((float[2,3] x, float[1,4] w_t) => (y) {
            a = ArgMax <axis = 1> (x) i = Sub(a, a) y = Gather(w_t, i) })",
            "doubtful");
        row("Expand to a column",
            "(int64[4,1] x) => (y) <int64[3] s = {3, 4, 1}> { y = Expand(x, s) }", "unsupported");
        row("sorting", "(float[2,4] x) => (y, i) <int64[1] k = {4}> { y, i = TopK(x, k) }",
            "unsupported");
        row("fewer indices than rows", R"((float[3,4] x) => (y) <int64[2,2] i = {0, 3, 1, 2}> {
            y = GatherElements <axis = 1> (x, i) })",
            "unsupported");
        row("quotient as an index", R"((float[1,8] x) => (y) <int64 k = {2}> {
            a = ArgMax <axis = 1> (x) q = Div(a, k) c = Cast <to = 7> (q) y = GatherElements <axis = 1> (x, c) })",
            "supported");
        row("Cast of a column", R"((float[2,3,4] x) => (y) { k = Constant <value = int64 {1}> ()
            g = Gather <axis = 1> (x, k) y = Cast <to = 1> (g) })",
            "unsupported");
        row("depthwise, padded more below", R"((float[1,2,8,8] x, float[2,1,3,3] w_k) => (y) {
            y = Conv <group = 2, pads = [1, 1, 2, 2]> (x, w_k) })",
            "unsupported");
        row("quantized vector",
            R"((float[2,3] x) => (y) <int64[1] t = {-1}, float s = {0.1}, int8 z = {0}> {
            v = Reshape(x, t) q = QuantizeLinear(v, s, z) y = DequantizeLinear(q, s, z) })",
            "doubtful");
        row("small letters", product("ab,bc->ac"), "supported");
        row("capital letters", product("AB,BC->AC"), "unsupported");
        row("causal Conv",
            "(float[1,2,8] x, float[2,2,3] w_k) => (y) { y = Conv <pads = [2, 0]> (x, w_k) }",
            "unsupported");
        row("causal pool",
            "(float[1,2,8] x) => (y) { y = MaxPool <kernel_shape = [3], pads = [2, 0]> (x) }",
            "unsupported");
        row("dilated depthwise", R"((float[1,2,8,8] x, float[2,1,3,3] w_k) => (y) {
            y = Conv <group = 2, dilations = [2, 2], pads = [1, 1, 1, 1]> (x, w_k) })",
            "unsupported");
        row("pointwise, padded at the end", R"((float[1,2,4,4] x, float[2,2,1,1] w_k) => (y) {
            y = Conv <pads = [0, 0, 1, 1]> (x, w_k) })",
            "unsupported");
        row("norm after ConvTranspose", normalizedAfterSpreading(1), "supported");
        row("norm after grouped ConvTranspose", normalizedAfterSpreading(2), "unsupported");
        row("Conv added to a Concat", R"((float[1,2,4,4] x, float[4,2,1,1] w_k) => (y) {
            p = Sin(x) q = Cos(x) j = Concat <axis = 1> (p, q) c = Conv(x, w_k) y = Add(c, j) })",
            "doubtful");
    }

    void faultsAreFoundAndMended()
    {
        QFETCH(QString, text);
        const Model model = withInferredOutputs(graph(text, 17));
        QTEST(worstVerdict(model), "verdict");
        if (worstVerdict(model) == "supported")
            return;
        const Edit fixed = fixForTarget(model, {{builtIn("opencv")}});
        QCOMPARE(worstVerdict(fixed.patch.after), "supported");
        QCOMPARE(proofOf(fixed), "passed");
    }

    void ignoredAttributesAndIntegerWeightsAreRefused()
    {
        const QString lstm = "(float[3,1,4] x, float[1,8,4] w_w, float[1,8,2] w_r) => (y) { y = "
                             "LSTM <hidden_size = 2%1> (x, w_w, w_r) }";
        const auto verdictOn = [](const QString &text) {
            return worstVerdict(withInferredOutputs(graph(text, 17)));
        };
        QCOMPARE(verdictOn(lstm.arg("")), "supported");
        QCOMPARE(verdictOn(lstm.arg(", clip = 0.5")), "unsupported");
        QCOMPARE(verdictOn(lstm.arg(", input_forget = 1")), "unsupported");
        QCOMPARE(
            verdictOn("(int64[2,2] x) => (y) <int64[2,2] k = {1, 2, 3, 4}> { y = MatMul(x, k) }"),
            "unsupported");
    }

    void someNodesNeedAStaticBatch_data()
    {
        QTest::addColumn<QString>("text");
        QTest::newRow("Einsum")
            << R"((float[%1,3,4] x) => (y) { y = Einsum <equation = "aij,akj->aik"> (x, x) })";
        QTest::newRow("Tile")
            << "(float[%1,3,4] x) => (y) <int64[3] r = {1, 2, 1}> { y = Tile(x, r) }";
        QTest::newRow("Flatten") << "(float[%1,3,4] x) => (y) { y = Flatten <axis = 0> (x) }";
        QTest::newRow("vector")
            << "(float[%1,3,4] x) => (y) <int64[1] s = {-1}> { v = Reshape(x, s) y = Tanh(v) }";
    }

    void someNodesNeedAStaticBatch()
    {
        QFETCH(QString, text);
        const auto asksForSizes = [&](const char *batch) {
            const Model model = withInferredOutputs(graph(text.arg(batch), 17));
            return std::ranges::any_of(diagnose(model, {builtIn("opencv")}).findings,
                                       [](const Finding &finding) {
                                           return finding.code == Code::DynamicShape
                                                  && finding.verdict == Verdict::Unsupported;
                                       });
        };
        QVERIFY(asksForSizes("b"));
        QVERIFY(!asksForSizes("1"));
    }
};

OPMEND_TEST(OpenCv4Test)

} // namespace opmend

#include "tst_opencv4.moc"
