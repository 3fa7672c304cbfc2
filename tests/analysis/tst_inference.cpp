#include "tests/support/support.h"

namespace opmend {

class InferenceTest : public QObject
{
    Q_OBJECT

private slots:
    void shapes_data()
    {
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("type");
        const auto row =
            [](const char *name, const QString &inputs, const QString &body, const char *type) {
                QTest::newRow(name)
                    << QString("(%1) => (y) <int64 zero = {0}, int64 one = {1}, int64[1] first = "
                               "{0}, int64[1] second = {1}, int64[1] rest = {-1}> { %2 }")
                           .arg(inputs, body)
                    << type;
            };
        row("merged dims", "float[b,12,s] x", "y = Flatten <axis = 2> (x)", "float32[b*12,s]");
        row("expression through ONNX", "float[b,12,s] x",
            "f = Flatten <axis = 2> (x) y = Transpose(f)", "float32[s,b*12]");
        row("concat", "float[b,s] x, float[b,1] t", "y = Concat <axis = 1> (x, t)",
            "float32[b,s+1]");
        row("computed reshape", "float[b,s,8] x",
            "d = Shape(x) n = Gather(d, first) t = Concat <axis = 0> (n, rest) y = Reshape(x, t)",
            "float32[b,s*8]");
        row("slice of a table", "float[b,s] x, float[1,64] w_t",
            "d = Shape(x) n = Gather(d, second) y = Slice(w_t, first, n, second)",
            "float32[1,min(s,64)]");
        row("range", "float[b,s] x", "d = Shape(x) n = Gather(d, one) y = Range(zero, n, one)",
            "int64[s]");
        row("expand by where", "float[b,s] x, float[1,4] w_t",
            "d = Shape(x) n = Gather(d, first) t = Concat <axis = 0> (n, rest) e = Equal(t, rest) "
            "c = Where(e, second, t) y = Expand(w_t, c)",
            "float32[b,4]");
        row("strided conv", "float[1,3,h,8] x, float[4,3,3,3] w_k",
            "y = Conv <strides = [2, 2], pads = [1, 1, 1, 1]> (x, w_k)",
            "float32[1,4,floor((h+1)/2),4]");
        row("nameless dimension", "float[?,3] x", "y = Relu(x)", "float32[x[0],3]");
        row("placeholders", "float[None,dynamic,unk__7] x", "y = Relu(x)",
            "float32[x[0],x[1],unk__7]");
        row("repeated name", "float[n,n] x, float[n] t", "y = Relu(t)", "float32[t[0]]");
        row("0 and 1 broadcast to 0", "float[a] x, float[b] t", "y = Add(x, t)",
            "float32[broadcast(a,b)]");
        row("first of maybe none", "float[b] x", "y = Slice(x, first, second)",
            "float32[min(b,1)]");
        row("first of some", "float[b] x",
            "g = Gather(x, zero) s = Slice(x, first, second) y = Add(s, g)", "float32[1]");
        row("an unused node proves nothing", "float[b] x",
            "g = Gather(x, zero) y = Slice(x, first, second)", "float32[min(b,1)]");
        row("a computed 0 copies", "float[b,s] x",
            "d = Shape(x) n = Gather(d, second) m = Gather(d, first) t = Concat <axis = 0> (n, m) "
            "y = Reshape(x, t)",
            "float32[nonzero(s,b),nonzero(b,s)]");
        row("backwards to the largest end", "float[5] x",
            "e = Constant <value_ints = [9223372036854775807]> () y = Slice(x, rest, e, first, "
            "rest)",
            "float32[5]");
        row("backwards over maybe none", "float[b] x",
            "e = Constant <value_ints = [-9999999999]> () y = Slice(x, rest, e, first, rest)",
            "float32[b]");
        row("window in the padding", "float[1,1,5] x",
            "y = MaxPool <kernel_shape = [2], strides = [2], pads = [1, 1], ceil_mode = 1> (x)",
            "float32[1,1,3]");
        row("window that does not fit", "float[1,1,1] x",
            "y = AveragePool <kernel_shape = [2], strides = [2]> (x)", "float32[1,1,1]");
        row("transposed with gaps", "float[1,2,3] x, float[2,4,1] w_k",
            "y = ConvTranspose <strides = [2], auto_pad = \"SAME_UPPER\"> (x, w_k)",
            "float32[1,4,5]");
        row("data decides", "float[4] x", "y = NonZero(x)", "int64[1,?]");
        row("contrib", "float[b,s,32] x, uint8[16,2,8] w_q, float[32] w_s",
            "y = com.microsoft.MatMulNBits <K = 32, N = 16, block_size = 16> (x, w_q, w_s)",
            "float32[b,s,16]");
        row("unknown operator", "float[b] x", "u = local.Mystery(x) y = Relu(u)", "?");
        row("beside an unknown operator", "float[b] x", "u = local.Mystery(x) y = Relu(x)",
            "float32[b]");
        row("growing loop", "float[2,3] x, int64 n",
            "y = Loop <body = b (int64 i, bool c, v) => (bool d, w) { d = Identity(c) w = Concat "
            "<axis = 0> (v, x) }> (n, , x)",
            "float32[?,3]");
        row("branches", "bool c, float[2,3] x",
            "y = If <then_branch = t () => (p) { p = Concat <axis = 0> (x, x) }, else_branch = e "
            "() => (q) { q = Neg(x) }> (c)",
            "float32[?,3]");
    }

    void shapes()
    {
        QFETCH(QString, text);
        const Model model = graph(text);
        const Analysis analysis = inferFacts(model);
        QTEST(display(analysis.type(valueNamed(model, "y")).text()), "type");
        QCOMPARE(codesOf(analysis.findings), "");
    }

    void oldOpsetsTakeAxesInAnyOrder()
    {
        const Model model = graph(R"((float[2,1,1] x) => (y, z)
            { y = Squeeze <axes = [2, 1]> (x) z = Unsqueeze <axes = [-1, 0]> (y) })",
                                  10);
        const Analysis analysis = inferFacts(model);
        QCOMPARE(display(analysis.type(valueNamed(model, "y")).text()), "float32[2]");
        QCOMPARE(display(analysis.type(valueNamed(model, "z")).text()), "float32[1,2,1]");
    }

    void functionsSeeTheirCallers()
    {
        const Model model =
            graph(R"((float[b,3] x) => (float[3,b] y) { y = local.Turn <order = [1, 0]> (x) }
            <domain: "local", opset_import: ["" : 18]> Turn <order> (a) => (r) { r = Transpose <perm: ints = @order> (a) })");
        QCOMPARE(display(inferFacts(model).type(valueNamed(model, "y")).text()), "float32[3,b]");
    }

    void storedShapesAreOnlyClaims()
    {
        const Model model =
            graph("(float[b,3] x) => (float[b,3] y) <float[1,3] a> { a = Relu(x) y = Neg(a) }");
        const Analysis analysis = analyse(model);
        QCOMPARE(display(analysis.type(valueNamed(model, "y")).text()), "float32[b,3]");
        QCOMPARE(codesOf(analysis.findings), "shape-stale");
    }

    void constnessHasACause()
    {
        const Model model = graph(
            R"((float[b,3] x, float[3] w_a) => (float[b,3] y) <int64 zero = {0}, int64 one = {1}> {
            doubled = Add(w_a, w_a) y = Add(x, doubled) dims = Shape(y) rows = Gather(dims, zero) columns = Gather(dims, one)
            noise = RandomUniformLike(w_a) })");
        const Analysis analysis = inferFacts(model);
        const auto constnessOf = [&](const char *name) {
            return analysis.constness(valueNamed(model, name));
        };
        QCOMPARE(constnessOf("doubled"), Constness::Constant);
        QCOMPARE(constnessOf("columns"), Constness::StaticShape);
        QCOMPARE(constnessOf("rows"), Constness::DynamicDims);
        QCOMPARE(constnessOf("y"), Constness::Data);
        QCOMPARE(constnessOf("noise"), Constness::Data);
        QCOMPARE(analysis.pathToCause(valueNamed(model, "rows")).back(), valueNamed(model, "x"));
    }

    void searchPutsExactMatchesFirst()
    {
        const Model model = graph(
            R"((float[1] x) => (float[1] y) { ["n2780"] a = Relu(x) ["Where_1"] "278" = Neg(a) ["last"] y = Relu("278") })");
        QCOMPARE(search(model, "278", 10).at(0).node, producerOf(model, "278"));
        QCOMPARE(search(model, "relu", 10).size(), 2);
        VERIFY_CONTAINS(errorOf(NameIndex(model).resolve("nothing")), "no node or tensor");
    }
};

OPMEND_TEST(InferenceTest)

} // namespace opmend

#include "tst_inference.moc"
