#include "tests/support/support.h"

#include "core/io/elements.h"
#include "core/io/files/externaldata.h"
#include "core/io/files/load.h"
#include "core/runtime/process/runner.h"
#include "core/runtime/process/runtimelibrary.h"

#include <QScopeGuard>

namespace opmend {

class RunnerTest : public QObject
{
    Q_OBJECT

    static Result<Tensors> runOnce(const Model &model, const Tensors &inputs = {})
    {
        Runner runner;
        return runner.load(model).and_then([&] { return runner.run(inputs); });
    }

    static Model withWeight(const Model &model, const QString &name, const TensorPtr &tensor)
    {
        Transaction edit(model);
        edit.removeInput(valueNamed(model, name));
        edit.setInitializer(valueNamed(model, name), tensor);
        return std::move(edit).commit({}).after;
    }

private slots:
    void elementTypesAreMapped_data()
    {
        QTest::addColumn<int>("type");
        for (const ElementType type :
             {ElementType::Int4, ElementType::Float8E8M0, ElementType::UInt2, ElementType::Int2})
            QTest::newRow(elementName(type).c_str()) << int(type);
    }
    void elementTypesAreMapped()
    {
        QFETCH(int, type);
        const QString cast = "(float[4] x) => (y) { y = Cast <to = %1> (x) }";
        const Result<Tensors> narrow =
            runOnce(withInferredOutputs(graph(cast.arg(type), 25)),
                    {{"x", numericTensor(ElementType::Float, {4}, {1, 1, 1, 1})}});
        if (!narrow && must(runtimeVersion()).startsWith("1.24."))
            QSKIP("This ONNX Runtime lacks the type.");
        const TensorPtr tensor = must(narrow).at("y");
        QCOMPARE(int(tensor->element), type);

        Transaction back(graph("(float[4] x) => (float[4] y) { y = Cast <to = 1> (x) }", 25));
        back.retype(back.model().mainGraph(), [&](ValueId id, ValueType &declared) {
            if (back.model().value(id).isInput)
                declared.element = ElementType(type);
        });
        QCOMPARE(must(readElements(*must(runOnce(back.model(), {{"x", tensor}})).at("y"))).reals(),
                 (std::vector<double>{1, 1, 1, 1}));
    }

    void anOutputOfTwoGibibytesArrives()
    {
        const Tensors outputs =
            must(runOnce(graph("(int64[1] n) => (uint8[m] big, int64[1] small) { big = "
                               "ConstantOfShape <value = uint8[1] {7}> (n) small = Neg(n) }"),
                         {{"n", int64List({(int64_t(1) << 31) + 1})}}));
        const std::string &bytes = std::get<InlineData>(outputs.at("big")->data).bytes;
        QCOMPARE(bytes.size(), (size_t(1) << 31) + 1);
        QCOMPARE(bytes.back(), 7);
        QVERIFY(outputs.contains("small"));
    }

    void anElementOfASequenceHidesNoOutput()
    {
        const Model model = graph(
            R"x((float[1] x) => (seq(float[1]) y, float[1] "y[0]") { y = SequenceConstruct(x) "y[0]" = Neg(x) })x");
        VERIFY_CONTAINS(
            errorOf(runOnce(model, {{"x", numericTensor(ElementType::Float, {1}, {1})}})),
            "Two outputs");
    }

    void largeTensorsRunWhereverTheyLie()
    {
        constexpr int64_t count = 5000;
        const Folder folder;
        const auto saved = [&](const Model &model) {
            return must(loadModel(folder.save("m.onnx", model)));
        };
        const TensorPtr ones =
            numericTensor(ElementType::Float, {count}, std::vector<double>(count, 1));
        std::vector<int64_t> positions(count);
        std::iota(positions.begin(), positions.end(), 0);

        const Model split = graph("(float[5000] x, int64[5000] sizes) => (int64 y) { s = "
                                  "SplitToSequence(x, sizes) y = SequenceLength(s) }");
        const Model withList =
            withWeight(split, "sizes", int64List(std::vector<int64_t>(count, 1)));
        QCOMPARE(
            must(readElements(*must(runOnce(saved(withList), {{"x", ones}})).at("y"))).integer(0),
            count);

        const Model add =
            graph("(float[5000] x, float[5000] w) => (float[5000] y) { y = Add(x, w) }");
        const Model withSparse = withWeight(
            add, "w",
            std::make_shared<Tensor>(
                Tensor{"w", ElementType::Float, {count}, SparseData{ones, int64List(positions)}}));
        QCOMPARE(must(readElements(*must(runOnce(saved(withSparse), {{"x", ones}})).at("y")))
                     .real(count - 1),
                 2);

        Transaction encoder(graph("(int64[1] x) => (float[1] y) { y = Identity(x) }"));
        encoder.header().opsets.push_back({"ai.onnx.ml", 4});
        const NodeId id = producerOf(encoder.model(), "y");
        Node node = encoder.model().node(id);
        node.op = "LabelEncoder";
        node.domain = "ai.onnx.ml";
        node.attributes = {{"keys_tensor", int64List(positions)},
                           {"values_tensor", ones},
                           {"default_tensor", numericTensor(ElementType::Float, {1}, {0})}};
        encoder.updateNode(id, node);
        QCOMPARE(must(readElements(
                          *must(runOnce(saved(encoder.model()), {{"x", int64List({count - 1})}}))
                               .at("y")))
                     .real(0),
                 1);
    }

    /// ONNX's Python package writes that for every tensor that was once external.
    void weightsThatSayTheyAreInsideTheFileRun()
    {
        const Model model = graph(
            "(float[1,256] x, float[256,256] w_k) => (float[1,256] y) { y = MatMul(x, w_k) }");
        const ValueId weights = valueNamed(model, "w_k");
        Tensor tensor = *model.value(weights).initializer;
        tensor.remainder.fields = std::string("\x70\x00", 2);
        Transaction edit(model);
        edit.setInitializer(weights, std::make_shared<Tensor>(tensor));
        const Folder folder;
        const Model stored =
            must(loadModel(folder.save("m.onnx", std::move(edit).commit({}).after)));
        QCOMPARE(errorOf(Runner().load(stored)), "(no error)");
    }

    void missingDataIsNotLookedForElsewhere()
    {
        const Folder folder;
        const QString secret = folder.write("elsewhere/secret", QByteArray(16, 'A'));
        const Model model = graph("(uint8[16] w) => (uint8[16] y) { y = Identity(w) }");
        const Tensor external{"w",
                              ElementType::UInt8,
                              {16},
                              DataFolder(folder.path("model/m.onnx"))
                                  .resolve({{"location", secret.mid(1).toStdString()}}, 16)};
        VERIFY_CONTAINS(
            errorOf(runOnce(withWeight(model, "w", std::make_shared<Tensor>(external)))),
            "is missing");
    }

    void aModelThatIsOnlyStampedNewerRuns()
    {
        Transaction newest(graph("(float[2] x) => (float[2] y) { y = Neg(x) }", 29));
        newest.header().irVersion = 14;
        const Tensors outputs =
            must(runOnce(newest.model(), {{"x", numericTensor(ElementType::Float, {2}, {1, 2})}}));
        QCOMPARE(must(readElements(*outputs.at("y"))).real(1), -2);
    }

    void theUserNamesARuntime()
    {
        const Folder folder;
        const QString own = must(runtimeLibrary());
        const QString version = must(runtimeVersion());
        const auto restore = qScopeGuard([] { chooseRuntime({}); });

        const QString capi = "env/lib/python3.12/site-packages/onnxruntime/capi/";
        folder.write(capi + "libonnxruntime.so.1.9.0", "older");
        QVERIFY(QFile::link(own, folder.path(capi + "libonnxruntime.so.1.30.0")));
        chooseRuntime(folder.path("env"));
        QCOMPARE(must(runtimeLibrary()), folder.path(capi + "libonnxruntime.so.1.30.0"));
        QCOMPARE(must(runtimeVersion()), version);

        chooseRuntime(folder.path("nowhere"));
        VERIFY_CONTAINS(errorOf(runtimeVersion()), "There is no ONNX Runtime at");
        chooseRuntime(folder.write("notes.txt", "no library"));
        const Model model = graph("(float[2] x) => (float[2] y) { y = Neg(x) }");
        VERIFY_CONTAINS(verify(model, model).text(),
                        QRegularExpression("^Not verified.*cannot be used as ONNX Runtime"));
    }

    void aLackOfMemoryIsToldByItsKind()
    {
#ifdef __has_feature
#if __has_feature(address_sanitizer)
        QSKIP("ASan ends a process that asks for this much, where malloc would fail.");
#endif
#endif
        Runner runner;
        must(runner.load(graph("(int64[1] n) => (float[m] y) { y = ConstantOfShape(n) }")));
        QCOMPARE(runner.run({{"n", int64List({int64_t(1) << 50})}}).error().kind,
                 Error::Kind::OutOfMemory);
        QCOMPARE(runner.run({{"n", int64List({-1})}}).error().kind, Error::Kind::Refused);
    }

    void anEndlessRunIsEndedAndTheNextOneWorks()
    {
        Runner runner;
        must(runner.load(graph(
            R"((bool go, float x) => (float y) { y = Loop <body = b (int64 i, bool c, float v) => (bool d, float w) {
            d = Identity(c) w = Neg(v) }> ("", go, x) })")));
        const auto inputs = [](bool go) {
            return Tensors{{"go", numericTensor(ElementType::Bool, {}, {double(go)})},
                           {"x", numericTensor(ElementType::Float, {}, {3})}};
        };
        QCOMPARE(runner.run(inputs(true), QDeadlineTimer(100)).error().kind,
                 Error::Kind::RuntimeLimit);
        QCOMPARE(must(readElements(*must(runner.run(inputs(false))).at("y"))).real(0), 3);
    }

    void aCrashInTheRuntimeIsOnlyAnError()
    {
        Runner runner;
        must(runner.load(graph("(int32[1] x) => (int32[1] y) <int32 m = {-1}> { y = Div(x, m) }")));
        // The quotient overflows, which traps on x86 and wraps elsewhere.
        const Result<Tensors> result =
            runner.run({{"x", numericTensor(ElementType::Int32, {1}, {INT32_MIN})}});
        if (!result)
            VERIFY_CONTAINS(errorOf(result), QRegularExpression("crashed|overflow"));
        const Tensors next = must(runner.run({{"x", numericTensor(ElementType::Int32, {1}, {5})}}));
        QCOMPARE(must(readElements(*next.at("y"))).integer(0), -5);
    }
};

OPMEND_TEST(RunnerTest)

} // namespace opmend

#include "tst_runner.moc"
