#include "tests/support/support.h"

#include "core/io/elements.h"
#include "core/runtime/process/runner.h"
#include "core/transforms/simplify.h"

namespace opmend {

/// Runs simplified models on the very sizes at which a careless fold goes wrong.
class ExactnessTest : public QObject
{
    Q_OBJECT

    using InputShapes = std::map<std::string, std::vector<int64_t>>;

    /// The type and elements of `y`, for inputs that count up from 41.
    static QString resultOf(const Model &model, const InputShapes &shapes)
    {
        Tensors inputs;
        for (const auto &[name, dims] : shapes) {
            std::vector<double> values;
            for (const int64_t i :
                 firstIntegers(*elementCount(Shape(dims.begin(), dims.end())).number()))
                values.push_back(double(41 + i));
            inputs[name] = numericTensor(ElementType::Float, dims, values);
        }
        Runner runner;
        const Result<Tensors> outputs =
            runner.load(model).and_then([&] { return runner.run(inputs); });
        if (!outputs)
            return outputs.error().message;
        QString text = display(outputs->at("y")->type().text());
        for (const double value : must(readElements(*outputs->at("y"))).reals())
            text += ' ' + QString::number(value);
        return text;
    }

    static void expect(const QString &inputs, const QString &body, const InputShapes &shapes,
                       const QString &result, int opset = 17)
    {
        const Model model = withInferredOutputs(graph(
            QString(
                "(%1) => (y) <int64[1] first = {0}, int64[1] second = {1}, int64[1] third = {2}, "
                "int64[1] last = {-1}> { %2 }")
                .arg(inputs, body),
            opset));
        QCOMPARE(resultOf(model, shapes), result);
        QCOMPARE(resultOf(simplify(model).patch.after, shapes), result);
    }

private slots:
    void aCacheCanBeEmpty()
    {
        expect("float[past] k, float[n] x",
               "a = Concat <axis = 0> (k, x) total = Shape(a) own = Shape(x) c = Equal(total, own) "
               "m = Neg(x) y = Where(c, m, x)",
               {{"k", {0}}, {"x", {1}}}, "float32[1] -41");
    }

    void aGuardAgainstZeroStays()
    {
        expect(
            "float[n] x",
            "s = Shape(x) m = Max(s, second) c = Cast <to = 1> (m) t = ReduceSum(x) y = Div(t, c)",
            {{"x", {0}}}, "float32[1] 0");
    }

    void noFreeDimensionStandsBesideAnEmptyOne()
    {
        expect("float[b,2,n] x",
               "s = Shape(x) r = Gather(s, first) l = Gather(s, third) m = Mul(l, third) "
               "t = Concat <axis = 0> (r, m) y = Reshape(x, t)",
               {{"x", {0, 2, 3}}}, "float32[0,6]");
    }

    void aComputedZeroCopies()
    {
        expect(
            "float[b,n] x",
            "s = Shape(x) n = Gather(s, second) t = Concat <axis = 0> (n, last) r = Reshape(x, t) "
            "y = Shape(r)",
            {{"x", {3, 0}}}, "int64[2] 3 0");
    }

    void oneBroadcastsToZero()
    {
        expect("float[a] x, float[b] k",
               "c = Concat <axis = 0> (x, k) e = Add(x, c) s = Shape(c) t = Shape(e) y = Sub(s, t)",
               {{"x", {0}}, {"k", {1}}}, "int64[1] 1");
    }

    void equalNamesAreNotEqualSizes()
    {
        for (const char *input : {"float[None,None] x", "float[n,n] x"})
            expect(input,
                   "s = Shape(x) p = Concat <axis = 0> (second, first) t = Gather(s, p) y = "
                   "Reshape(x, t)",
                   {{"x", {1, 2}}}, "float32[2,1] 41 42");
    }

    void aFloorSeesTheLastBit()
    {
        expect("float[1] x", "r = Reciprocal(x) m = Mul(x, r) y = Floor(m)", {{"x", {1}}},
               "float32[1] 0");
    }

    void shapesThatOnnxMisreadsStillLoad()
    {
        expect("float[1,1,5] x",
               "p = MaxPool <kernel_shape = [2], strides = [2], pads = [1, 1], ceil_mode = 1> (x) "
               "s = Shape(p) c = ConstantOfShape <value = float[1] {2}> (s) y = Mul(p, c)",
               {{"x", {1, 1, 5}}}, "float32[1,1,3] 82 86 90");
        expect("float[2] x",
               "t = Concat <axis = 0> (third, second, second) r = Reshape(x, t) n = Neg(r) "
               "s = Squeeze <axes = [2, 1]> (n) w = Constant <value = float[2,1] {1, 1}> () y = "
               "MatMul(s, w)",
               {{"x", {2}}}, "float32[1] -83", 10);
        expect("float[2] x",
               "e = Constant <value_ints = [9223372036854775807]> () r = Slice(x, last, e, first, "
               "last) "
               "s = Shape(r) c = Cast <to = 1> (s) y = Mul(r, c)",
               {{"x", {2}}}, "float32[2] 84 82");
    }

    void aSizeThatTheModelNeedsIsNotEmpty()
    {
        // The -1 of the first Reshape fails at b = 0 and at n = 0, so the second can have one too.
        const Model model = withInferredOutputs(graph(
            R"((float[b,n,4] x) => (y) <int64[4] heads = {0, 0, -1, 2}, int64[1] first = {0}, int64[1] second = {1}, int64[1] four = {4}>
            { h = Reshape(x, heads) e = Tanh(h) s = Shape(x) r = Gather(s, first) l = Gather(s, second) m = Mul(l, four)
              t = Concat <axis = 0> (r, m) y = Reshape(e, t) })"));
        const Edit edit = simplify(model);
        QCOMPARE(operatorsOf(edit.patch.after), "Reshape Tanh Reshape");
        QCOMPARE(proofOf(edit), "passed");
    }

    void staleShapesAreCorrected()
    {
        const Model model = graph(
            R"((float[b,3] x, bool c) => (float[1,3] y) <float[1,3] a> { i = Identity(x) a = Relu(i)
            y = If <then_branch = t () => (float[b,3] p) <float[b,7] n> { n = Neg(a) p = Tanh(n) }, else_branch = e () => (float[b,3] q) { q = Neg(a) }> (c) })");
        const Model result = simplify(model).patch.after;
        QCOMPARE(codesOf(analyse(result).findings), "");
        QCOMPARE(display(result.graph(result.mainGraph()).outputs.at(0).type.text()),
                 "float32[b,3]");
        QVERIFY(simplify(result).isEmpty());
    }
};

OPMEND_TEST(ExactnessTest)

} // namespace opmend

#include "tst_exactness.moc"
