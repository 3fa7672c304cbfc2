#include "tests/support/support.h"

#include "core/runtime/inputs/forcedsizes.h"

#include "core/io/elements.h"
#include "core/runtime/process/runner.h"

namespace opmend {

class VerificationTest : public QObject
{
    Q_OBJECT

    /// The attention adds so little to the input that the output alone would hide any fault in it.
    static Model attention()
    {
        return graph(
            R"((float[b,s,8] x, float[8,8] w_q) => (float[b,s,8] y) <float tiny = {0.000001}, float one = {1}, int64[1] zero = {0},
                int64[1] end = {1000}, int64[1] forth = {1}> {
            q = MatMul(x, w_q) turned = Mul(q, one) k = Transpose <perm = [0, 2, 1]> (x) raw = MatMul(turned, k) scores = Mul(raw, one)
            weights = Softmax(scores) mixed = MatMul(weights, x) rows = Slice(mixed, zero, end, zero, forth)
            small = Mul(rows, tiny) y = Add(x, small) })");
    }

    static Model withInputs(const Model &model, const char *result,
                            const std::map<size_t, TensorPtr> &constants)
    {
        Transaction edit(model);
        for (const auto &[index, tensor] : constants) {
            const ValueId planted = edit.addValue(model.mainGraph(), edit.uniqueName("planted"));
            edit.setInitializer(planted, tensor);
            edit.setInput(producerOf(model, result), index, planted);
        }
        return std::move(edit).commit({}).after;
    }

private slots:
    void weightsFixDimensionsThatAreDeclaredDynamic()
    {
        const Model model =
            graph("(float[n,c,t] x, float[4,80,3] w_k, float[1500] w_p) => (float[n,4,1500] y) { a "
                  "= Conv <strides = [2], pads = [1, 1]> (x, w_k) y = Add(a, w_p) }");
        QCOMPARE(forcedSizes(model, inferFacts(model)), (DimSizes{{"c", 80}, {"t", 3000}}));
    }

    void attentionFixesTheHeadSizeOfItsCache()
    {
        const Model model = graph(
            R"((int64[b,s] ids, uint8[50,32] w_table, float[50,2] w_scales, float[b,1,p,d] k, float[b,1,p,d] v, int32[b] lengths, int32 total) => (y) {
            x = com.microsoft.GatherBlockQuantized <block_size = 32> (w_table, ids, w_scales)
            y, nk, nv = com.microsoft.GroupQueryAttention <num_heads = 2, kv_num_heads = 1> (x, "", "", k, v, lengths, total) })");
        QCOMPARE(forcedSizes(model, inferFacts(model)), (DimSizes{{"d", 16}}));
    }

    void bothModelsGetOneRandomDraw()
    {
        const Model model = graph("(float[64] x) => (float[64] y) { r = RandomNormalLike(x) a = "
                                  "Add(x, r) y = Softsign(a) }");
        QCOMPARE(proofOf(must(applyCommand(model, {"decompose", "y"}))), "passed");
        QCOMPARE(verifyOnRequest(
                     must(applyCommand(model, {"edit-node", "Sub", {producerOf(model, "a")}})))
                     .statusId(),
                 "failed");
    }

    void aTippedQuantizationStepIsNoFault()
    {
        const Model model = graph("(float[2000000] x) => (float[2000000] y) { g = Mish(x) q, s, z "
                                  "= DynamicQuantizeLinear(g) y = DequantizeLinear(q, s, z) }");
        const auto shiftedBy = [&](const QString &term) {
            return verifyOnRequest(must(applyCommand(model, {"insert-node",
                                                             "Add",
                                                             {producerOf(model, "g")},
                                                             {valueNamed(model, "x")},
                                                             {{"input 1", term}}})));
        };
        QCOMPARE(shiftedBy("=1e-7").statusId(), "passed");
        VERIFY_CONTAINS(shiftedBy("=1e-7").text(), "no more than rounding moves");
        QCOMPARE(shiftedBy("=0.1").statusId(), "failed");
    }

    void plantedFaultsAreFoundWhereTheyAre()
    {
        const Model model = attention();
        const auto number = [](double value) {
            return numericTensor(ElementType::Float, {}, {value});
        };
        const std::map<const char *, std::map<size_t, TensorPtr>> faults{
            {"scores", {{1, number(0)}}},
            {"turned", {{1, number(-1)}}},
            {"rows", {{1, int64List({-1})}, {2, int64List({-1000})}, {4, int64List({-1})}}}};
        for (const auto &[tensor, constants] : faults) {
            const Model faulty = withInputs(model, tensor, constants);
            const InputOptions ordinary{.dims = {{"b", 2}, {"s", 7}}};
            QCOMPARE(verify(model, faulty, {.inputs = ordinary, .sharesHistory = false})
                         .text()
                         .section(':', 0, 0),
                     "Verified");
            Edit edit{{.before = model, .after = faulty}};
            edit.causes[valueNamed(model, tensor)] = {Phrase::verbatim("Sabotage")};
            const Verification result = verifyEdit(edit);
            QCOMPARE(result.statusId(), "failed");
            QCOMPARE(result.value, valueNamed(model, tensor));
            VERIFY_CONTAINS(result.reason, "Sabotage");
        }
        QCOMPARE(verify(model, withInputs(model, "scores", {{1, number(1)}})).statusId(), "passed");
    }

    void masksDoNotHideErrorsBesideThem()
    {
        const QString text = "(float[2,2] x) => (float[2,2] y) <float[2] mask = {0, -1e30}, float "
                             "k = {%1}> { s = Mul(x, k) y = Add(s, mask) }";
        QCOMPARE(
            verify(graph(text.arg(1)), graph(text.arg(1.01)), {.sharesHistory = false}).statusId(),
            "failed");
    }

    void skippedSaysWhy_data()
    {
        QTest::addColumn<QString>("body");
        QTest::addColumn<int>("opset");
        QTest::addColumn<QString>("reason");
        QTest::newRow("custom") << "{ y = local.Mystery(x) }" << 18 << "Mystery";
        QTest::newRow("too new") << "{ y = Relu(x) }" << 99 << "cannot load the original";
        QTest::newRow("constant") << "{ y = Sub(x, x) }" << 18 << "proves nothing";
        QTest::newRow("NaN") << "{ z = Sub(x, x) y = Div(z, z) }" << 18 << "proves nothing";
        QTest::newRow("random") << "{ y = RandomNormalLike(x) }" << 18 << "random";
        QTest::newRow("does not run")
            << "<int64[1] s = {1009}> { y = Reshape(x, s) }" << 18 << "does not run";
    }

    void skippedSaysWhy()
    {
        QFETCH(QString, body);
        QFETCH(int, opset);
        QFETCH(QString, reason);
        const Model model = graph("(float[n] x) => (float[m] y) " + body, opset);
        const Verification result = verify(model, model, {.inputs = {.dims = {{"n", 6}}}});
        QCOMPARE(result.statusId(), "skipped");
        VERIFY_CONTAINS(result.text(), reason);
    }

    void theNoiseOfFloat32IsNoExcuseForAnOriginalInFloat64()
    {
        const Model model = graph("(double[3] x, double[3] start) => (float[3] y) { since = Sub(x, "
                                  "start) y = Cast <to = 1> (since) }");
        const Edit edit = must(applyCommand(model, {"rewrite", "narrow-float64"}));
        const Tensors times{
            {"x", numericTensor(ElementType::Double, {3}, {1.7e9, 1.7e9 + 5, 1.7e9 + 10})},
            {"start", numericTensor(ElementType::Double, {3}, {1.7e9, 1.7e9, 1.7e9})}};
        QCOMPARE(verifyEdit(edit, {.inputs = {.tensors = times}}).statusId(), "failed");
        QCOMPARE(proofOf(edit), "passed");
    }

    void inputsExerciseTheModel()
    {
        const Model model = graph("(int64[b,s] ids, int64[b,s] mask, float[b,s] x, float[50,2] "
                                  "w_table) => (float[b,s,2] y) { y = Gather(w_table, ids) }");
        const Analysis analysis = inferFacts(model);
        const Tensors inputs =
            must(InputMaker(model, analysis, {.dims = {{"b", 2}, {"s", 400}}}).make(Trial()));
        const auto valuesOf = [&](const char *name) {
            return must(readElements(*inputs.at(name))).reals();
        };
        QCOMPARE(std::ranges::min(valuesOf("ids")), 0);
        QCOMPARE(std::ranges::max(valuesOf("ids")), 49);
        QCOMPARE(std::ranges::count(valuesOf("mask"), 0), 3);
        QVERIFY(std::ranges::min(valuesOf("x")) < -1 && std::ranges::max(valuesOf("x")) > 1);
        const InputMaker free(model, analysis, {});
        QVERIFY(must(free.make(free.attempt(0))).at("x")->dims[0]
                != must(free.make(free.attempt(0))).at("x")->dims[1]);
        QVERIFY(must(free.make(free.attempt(0))).at("x")->dims
                != must(free.make(free.attempt(1))).at("x")->dims);
    }

    void aNodesNameCannotExcuseAFailure_data()
    {
        QTest::addColumn<QString>("name");
        for (const char *name : {"/decoder/memory/x", "official", "Cancelled", "max supported IR",
                                 "Could not find an implementation"})
            QTest::newRow(name) << name;
    }
    void aNodesNameCannotExcuseAFailure()
    {
        QFETCH(QString, name);
        const Model original = graph("(float[n,4] x) => (float[n,4] y) { y = Neg(x) }");
        const QString frame =
            R"((float[n,4] x) => (float[n,4] y) <int64[2] s = {-1, 1009}> { ["%1"] y = %2 })";
        QCOMPARE(verify(original, graph(frame.arg(name, "Reshape(x, s)")), {.sharesHistory = false})
                     .statusId(),
                 "failed");
        QCOMPARE(verify(original, graph(frame.arg(name, "Add(x, s)"))).statusId(), "failed");
    }

    void aLimitOfTheRuntimeIsNoDifference()
    {
        const QString text = "(float[4] x) => (float[4] y) { y = Neg(x) }";
        const Model original = graph(text);
        Transaction newerFormat(original);
        newerFormat.header().irVersion = 99;
        const Model lacksKernel = graph("(float[4] x) => (float[4] y) { h = Cast <to = 16> (x) r = "
                                        "Sin(h) y = Cast <to = 1> (r) }",
                                        22);
        for (const Model &result : {graph(text, 99), newerFormat.model(), lacksKernel})
            VERIFY_CONTAINS(
                verify(original, result).text(),
                QRegularExpression(
                    "Not verified. ONNX Runtime [0-9.]+ loads the original, but not the result"));
    }

    void aModelThatCannotBeLoadedIsNoDifferenceInAComparison()
    {
        const Model sound = graph("(float[4] x) => (float[4] y) { y = Neg(x) }");
        const Model custom = graph("(float[4] x) => (float[4] y) { y = local.Own(x) }");
        VERIFY_CONTAINS(verify(sound, custom, {.sharesHistory = false}).text(),
                        QRegularExpression("^Not verified.*cannot load the second model"));
        VERIFY_CONTAINS(verify(custom, sound, {.sharesHistory = false}).text(),
                        QRegularExpression("^Not verified.*cannot load the first model"));
    }
};

OPMEND_TEST(VerificationTest)

} // namespace opmend

#include "tst_verification.moc"
