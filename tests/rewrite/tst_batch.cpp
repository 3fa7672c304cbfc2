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
    }

    void eachSampleKeepsItsResult()
    {
        QFETCH(QString, text);
        const Edit edit = must(applyCommand(withInferredOutputs(graph(text)), {"batch", "n"}));
        QTEST(firstOutputType(edit), "type");
        QCOMPARE(proofOf(edit), "passed");
    }

    void whatMixesSamplesIsRefused_data()
    {
        QTest::addColumn<int>("batch");
        QTest::addColumn<QString>("body");
        QTest::newRow("softmax") << 1 << R"(["/it"] y = Softmax <axis = 0> (x))";
        QTest::newRow("pairs") << 1 << R"(t = Transpose(x) ["/it"] y = MatMul(x, t))";
        QTest::newRow("one scale") << 1 << R"(["/it"] y, s, z = DynamicQuantizeLinear(x))";
        QTest::newRow("one list") << 1 << R"(["/it"] y = NonZero(x))";
        QTest::newRow("own constants") << 2 << R"(["/it"] y = Add(x, each))";
        QTest::newRow("swapped") << 2 << R"(["/it"] y = Gather(x, swap))";
    }

    void whatMixesSamplesIsRefused()
    {
        QFETCH(int, batch);
        QFETCH(QString, body);
        const Model model = withInferredOutputs(graph(
            QString(
                "(float[%1,4] x) => (y) <float[2,1] each = {1, 2}, int64[2] swap = {1, 0}> { %2 }")
                .arg(batch)
                .arg(body)));
        VERIFY_CONTAINS(errorOf(applyCommand(model, {"batch", "n"})), "cannot pass /it");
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
