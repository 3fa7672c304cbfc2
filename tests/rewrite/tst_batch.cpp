#include "tests/support/support.h"

#include "core/analysis/fixedbatch.h"

namespace opmend {

class BatchTest : public QObject
{
    Q_OBJECT

    static QString firstOutputType(const Edit &edit)
    {
        const Model &model = edit.patch.after;
        return display(model.graph(model.mainGraph()).outputs.at(0).type.text());
    }

    static QString warnedNodes(const Model &model)
    {
        QStringList names;
        for (const Finding &finding : analyse(model).findings) {
            if (finding.code == Code::BatchFixed)
                names += display(model.node(finding.node).name);
        }
        return names.join(' ');
    }

private slots:
    void eachSampleKeepsItsResult_data()
    {
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("type");
        const auto row = [](const char *name, const char *type, const char *text) {
            QTest::newRow(name) << text << type;
        };
        row("size as a number", "float32[n,4]", R"((float[1,4] x) => (y) <int64 z = {0}>
            { s = Shape(x) b = Gather(s, z) c = Cast <to = 1> (b) y = Div(x, c) })");
        row("size in an Expand", "float32[n,1,4]",
            R"((float[1,4] x) => (y) <int64[1] z = {0}, int64[2] o = {1, 1}>
            { s = Shape(x) b = Gather(s, z) t = Concat <axis = 0> (b, o) e = Expand(x, t)
              y = Transpose <perm = [1, 0, 2]> (e) })");
        row("decoder's mask", "float32[n,1,2,2]",
            R"((float[1,1,2,1] x, float[1,1,2,2] w_m) => (y) <int64[1,1,2,1,4] i = {0,0,0,1, 0,0,1,0}>
            { y = ScatterND(w_m, i, x) })");
        row("decoder's mask for two", "float32[n,2]",
            R"((float[2,1] x) => (y) <int64[2,1,2] i = {0,1, 1,1}, float[2,2] m = {3, 4, 3, 4}>
            { y = ScatterND(m, i, x) })");
        row("flattened mask", "float32[n,2]",
            R"((float[1,4] x) => (y) <int64[1] f = {-1}, int64[1,2] i = {3, 1}>
            { r = Reshape(x, f) y = Gather(r, i) })");
        row("flattened mask for two", "float32[n,2]",
            R"((float[2,4] x) => (y) <int64[1] f = {-1}, int64[2,2] i = {3, 1, 7, 5}>
            { r = Reshape(x, f) y = Gather(r, i) })");
        row("token at a computed place", "float32[n,3]",
            R"((float[1,4,3] x, float[1,4] s) => (y)
            { i = ArgMax <axis = 1, keepdims = 0> (s) f = Flatten <axis = 2> (x) y = Gather(f, i) })");
        row("tuples", "float32[n,2]",
            "(float[1,4] x) => (y) <int64[1,2,2] i = {0,3, 0,1}> { y = GatherND(x, i) }");
        row("attention without the axis", "float32[n,5,5]",
            R"((float[1,5,4] x) => (y) <int64[1] z = {0}>
            { q = Squeeze(x, z) k = Transpose(q) s = MatMul(q, k) p = Softmax <axis = 0> (s)
              y = Unsqueeze(p, z) })");
        row("two images as one batch", "float32[n,3]",
            R"((float[1,3] x, float[1,3] u) => (y)
            { c = Concat <axis = 0> (x, u) t = Tanh(c) a, b = Split <num_outputs = 2> (t) y = Sub(a, b) })");
        row("bias for each head", "float32[n,6]",
            R"((float[1,6] x, float[2,3] w_b) => (y) <int64[2] h = {2, 3}, int64[2] o = {1, 6}>
            { r = Reshape(x, h) a = Add(r, w_b) y = Reshape(a, o) })");
        row("interleaved output", "float32[n*3,2]",
            R"((float[1,3,2] x) => (y) <int64[2] s = {3, 2}>
            { t = Transpose <perm = [1, 0, 2]> (x) y = Reshape(t, s) })");
        row("whole slice", "float32[n,2]",
            R"((float[1,4] x) => (y) <int32[2] s = {0, 1}, int32[2] e = {1, 3}> { y = Slice(x, s, e) })");
        row("folded token for two", "float32[n,3]",
            "(float[2,2] x) => (y) <float[2,1] t = {5, 5}> { y = Concat <axis = 1> (t, x) }");
        row("dynamic sequence", "float32[n,s,4]",
            R"((float[1,s,4] x) => (y) <int64[4] h = {1, -1, 2, 2}>
            { r = Reshape(x, h) p = Softmax(r) z = Shape(x) y = Reshape(p, z) })");
        row("state that takes up samples", "float32[n,4]",
            R"((float[1,4] x, float[1,4] w_h) => (y) <int64 turns = {3}, bool go = {1}>
            { y = Loop <body = b (int64 i, bool c, float[1,4] h) => (bool d, float[1,4] next)
              { d = Identity(c) t = Tanh(h) next = Add(t, x) }> (turns, go, w_h) })");
        row("branches", "float32[n,2,2]",
            R"((float[1,4] x, bool c, float[1,2,2] w_e) => (y) <int64[3] s = {1, 2, 2}>
            { y = If <then_branch = t () => (float[1,2,2] a) { a = Reshape(x, s) },
                      else_branch = e () => (float[1,2,2] b) { b = Neg(w_e) }> (c) })");
        row("scalar as a factor", "float32[n,4]",
            R"((float[1,4] x, float[1] s) => (y) { q = Squeeze(s) t = Tanh(q) y = Mul(x, t) })");
        row("scalar that gets an axis back", "float32[n,1]",
            R"((float[1,4] x) => (y) <int64[1] z = {0}, int64[2] a = {0, 1}>
            { q = Squeeze(x, z) m = ReduceMax <keepdims = 0> (q) y = Unsqueeze(m, a) })");
        row("scalar reduced", "float32[n,4]",
            R"((float[1,4] x, float[1] s) => (y) { q = Squeeze(s) t = ReduceSum(q) y = Add(x, t) })");
        row("scalar as an index", "float32[n*3]",
            R"((float[1,4] x, float[4,3] w_t) => (y) <int64 z = {0}>
            { q = Gather(x, z) i = ArgMax <keepdims = 0> (q) y = Gather(w_t, i) })");
        row("scalar as a bound", "float32[n,4]",
            R"((float[1,4] x, float[1] s) => (y) { q = Squeeze(s) y = Clip(x, q) })");
        row("scalar through a loop", "float32[n,4]",
            R"((float[1,4] x, float[1] s) => (y) <int64 turns = {3}, bool go = {1}, float z = {0}>
            { q = Squeeze(s)
              sum = Loop <body = b (int64 i, bool c, float h) => (bool d, float next)
              { d = Identity(c) next = Add(h, q) }> (turns, go, z) y = Mul(x, sum) })");
        row("own branch for each sample", "float32[n,4]",
            R"((float[1,4] x, float[1] s) => (y) <float z = {0}> { q = Squeeze(s) c = Greater(q, z)
              y = If <then_branch = t () => (float[1,4] a) <float k = {2}> { a = Mul(x, k) },
                      else_branch = e () => (float[1,4] b) { b = Add(x, q) }> (c) })");
        row("each axis resized", "float32[n*4,6]",
            R"((float[1,2,3] x) => (y) <int64[1] z = {0}, float[2] s = {2, 2}>
            { q = Squeeze(x, z) y = Resize <mode = "linear"> (q, , s) })");
        row("resized by the batch's axis too", "float32[n*2,s*2]",
            "(float[1,s] x) => (y) <float[2] f = {2, 2}> { y = Resize(x, , f) }");
        row("indices of a pool", "int64[n,1,2]",
            "(float[1,1,4] x) => (y) { p, y = MaxPool <kernel_shape = [2], strides = [2]> (x) }");
        row("kernel from the sample", "float32[n,1,3]",
            "(float[1,2,4] x, float[1,2,2] k) => (y) { y = Conv(x, k) }");
        row("two pairs as one batch", "float32[n,3]",
            R"((float[2,3] x, float[2,3] u) => (y)
            { c = Concat <axis = 0> (x, u) t = Tanh(c) a, b = Split <num_outputs = 2> (t) y = Sub(a, b) })");
        row("uneven parts of three pairs", "float32[n,3]",
            R"((float[2,3] x, float[2,3] u) => (y) <int64[2] s = {4, 2}, int64[2] r = {2, 1}>
            { d = Tile(x, r) c = Concat <axis = 0> (u, d) a, b = Split(c, s)
              e, f = Split <num_outputs = 2> (a) y = Sum(b, e, f) })");
        row("second pair sliced", "float32[n,2]",
            R"((float[2,3] x, float[2,3] u) => (y) <int64[2] s = {-2, 1}, int64[2] e = {4, 3}>
            { c = Concat <axis = 0> (x, u) y = Slice(c, s, e) })");
        row("scan over time", "float32[n,5,3]",
            R"((float[1,5,3] x, float[1,3] w_h) => (y)
            { last, y = Scan <num_scan_inputs = 1, scan_input_axes = [1], scan_output_axes = [1],
              body = b (float[1,3] h, float[1,3] e) => (float[1,3] next, float[1,3] out)
              { next = Add(h, e) out = Tanh(next) }> (w_h, x) })");
        row("scan without the axis", "float32[n*5,3]",
            R"((float[1,5,3] x, float[3] w_h) => (y) <int64[1] z = {0}>
            { q = Squeeze(x, z) last, y = Scan <num_scan_inputs = 1,
              body = b (float[3] h, float[3] e) => (float[3] next, float[3] out)
              { next = Add(h, e) out = Tanh(next) }> (w_h, q) })");
        row("scan over the samples", "float32[n,3]",
            R"((float[2,3] x) => (y) { y = Scan <num_scan_inputs = 1,
              body = b (float[3] e) => (float[3] out) { out = Softmax(e) }> (x) })");
    }

    void eachSampleKeepsItsResult()
    {
        QFETCH(QString, text);
        const Edit edit = must(applyCommand(withInferredOutputs(graph(text)), {"batch", "n"}));
        QTEST(firstOutputType(edit), "type");
        QCOMPARE(proofOf(edit), "passed");
    }

    void aRefusalNamesItsNodeAndCause_data()
    {
        QTest::addColumn<int>("batch");
        QTest::addColumn<QString>("body");
        QTest::addColumn<QString>("cause");
        const auto row = [](const char *name, int batch, const char *cause, const char *body) {
            QTest::newRow(name) << batch << body << cause;
        };
        row("softmax", 1, "be mixed", R"(["/it"] y = Softmax <axis = 0> (x))");
        row("pairs", 1, "be mixed", R"(t = Transpose(x) ["/it"] y = MatMul(t, x))");
        row("batch twice", 1, "be mixed", R"(t = Transpose(x) ["/it"] y = MatMul(x, t))");
        row("one scale", 1, "be mixed", R"(["/it"] y, s, z = DynamicQuantizeLinear(x))");
        row("one list", 1, "be mixed", R"(["/it"] y = NonZero(x))");
        row("own constants", 2, "other values", R"(["/it"] y = Add(x, each))");
        row("half of the samples", 2, "dropped", R"(["/it"] y, b = Split <num_outputs = 2> (x))");
        row("state across samples", 2, "be mixed", R"(["/it"] y = Scan <num_scan_inputs = 1,
            body = b (float[4] h, float[4] e) => (float[4] next) { next = Add(h, e) }> (zeros, x))");
        row("swapped", 2, "cannot follow", R"(["/it"] y = Gather(x, swap))");
        row("row added", 2, "cannot follow", R"(["/it"] y = Pad(x, pads))");
        row("interleaved", 2, "interleaved", R"(["/it"] y = Concat <axis = 0> (x, x))");
    }

    void aRefusalNamesItsNodeAndCause()
    {
        QFETCH(int, batch);
        QFETCH(QString, body);
        QFETCH(QString, cause);
        const QString text = R"((float[%1,4] x) => (y) <float[2,1] each = {1, 2},
            int64[2] swap = {1, 0}, int64[4] pads = {1, 0, 0, 0}, float[4] zeros = {0, 0, 0, 0}> { %2 })";
        const Model model = withInferredOutputs(graph(text.arg(batch).arg(body)));
        const QString error = errorOf(applyCommand(model, {"batch", "n"}));
        VERIFY_CONTAINS(error, "cannot pass /it");
        VERIFY_CONTAINS(error, cause);
    }

    void aContradictingConstantIsWarnedOf_data()
    {
        QTest::addColumn<QString>("body");
        QTest::addColumn<QString>("warned");
        QTest::newRow("target") << R"(["it"] y = Reshape(x, one))" << "it";
        QTest::newRow("target that runs") << R"(["it"] y = Reshape(x, flat))" << "it";
        QTest::newRow("token") << R"(["it"] y = Concat <axis = 1> (token, x))" << "it";
        QTest::newRow("free target") << R"(["it"] y = Reshape(x, free))" << "";
        QTest::newRow("broadcast") << R"(["it"] y = Add(token, x))" << "";
        QTest::newRow("flattened on the way") << "f = Reshape(x, flat) y = Reshape(f, free)" << "";
    }

    void aContradictingConstantIsWarnedOf()
    {
        QFETCH(QString, body);
        const Model model = graph(QString(R"((float[b,4] x) => (float[b,?] y)
            <int64[2] one = {1, 4}, int64[2] flat = {1, -1}, int64[2] free = {-1, 4}, float[1,1] token = {2}> { %1 })")
                                      .arg(body));
        QTEST(warnedNodes(model), "warned");
    }

    void fixingFreesADeclaredBatch()
    {
        const Model model = graph(R"((float[b,6] x) => (float[b,2,3] y) <int64[3] s = {2, 2, 3}>
            { r = Reshape(x, s) y = Tanh(r) })");
        const Edit edit = must(applyCommand(model, {"fix"}, {builtIn("onnxruntime")}));
        QCOMPARE(warnedNodes(edit.patch.after), "");
        const Verification proof = verifyEdit(edit, {});
        QCOMPARE(proof.statusId(), "passed");
        VERIFY_CONTAINS(proof.reason, "at batch 6");

        const Edit pinned = must(applyCommand(model, {"dim", "b=8"}));
        QCOMPARE(firstOutputType(pinned), "float32[8,2,3]");
        QCOMPARE(proofOf(pinned), "passed");
    }
};

OPMEND_TEST(BatchTest)

} // namespace opmend

#include "tst_batch.moc"
