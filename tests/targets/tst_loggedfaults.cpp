#include "tests/support/support.h"

#include "core/rewrite/opset/modelconversion.h"

namespace opmend {

/// A logged fault stands until what was refused has changed.
class LoggedFaultsTest : public QObject
{
    Q_OBJECT

    static LogReading read(const QByteArray &log, const Model &model)
    {
        static const Catalog catalog{QString()};
        return readLog(LogText(log), model, analyse(model), catalog, nullptr);
    }

    /// "unsupported@Conv unknown@" and so on.
    static QString standing(const LogReading &reading, const Model &edited)
    {
        QStringList texts;
        for (const Finding &finding : reading.findingsFor(edited, analyse(edited)))
            texts += verdictId(finding.verdict) + '@'
                     + (finding.node ? display(edited.node(finding.node).op) : QString());
        return texts.join(' ');
    }

    static Model after(const Model &model, const Command &command)
    {
        return must(applyCommand(model, command)).patch.after;
    }

    static Model inOpset(const Model &model, int opset)
    {
        return must(convertOpset(model, opset)).patch.after;
    }

    static Model withAttribute(const Model &model, const char *result, const Attribute &attribute)
    {
        Transaction edit(model);
        edit.setAttribute(producerOf(model, result), attribute);
        return std::move(edit).commit({}).after;
    }

    static Model convolutions()
    {
        return graph(R"((float[1,2,4,4] x, float[2,2,1,1] w_k) => (float[1,2,4,4] y) {
            ["first"] a = Conv(x, w_k) ["act"] b = Softsign(a) ["second"] y = Conv(b, w_k) })");
    }

private slots:
    void aRuleConcernsAllLikeNodesUntilItHolds()
    {
        Model model = convolutions();
        const LogReading reading = read("File \"hailo_sdk/graph.py\", line 1, in get_kernel_shape\n"
                                        "IndexError: list index out of range",
                                        model);
        QCOMPARE(standing(reading, model), "unsupported@Conv unsupported@Conv");
        const Attribute kernel("kernel_shape", Attribute::Ints{1, 1});
        model = withAttribute(model, "a", kernel);
        QCOMPARE(standing(reading, model), "unsupported@Conv");
        QCOMPARE(standing(reading, withAttribute(model, "y", kernel)), "");
    }

    void whatFailsBehindAnInvalidNodeIsOneFault()
    {
        const Model model = graph(R"((int64[2] x, float[2] z) => (int64[2] y, float[2] u) {
            ["call"] a = local.Halve(x) ["reader"] y = Neg(a) ["apart"] u = Tanh(z) }
            <domain: "local", opset_import: ["" : 18]> Halve (v) => (r) { r = Floor(v) })");
        const QByteArray cascade =
            "[ShapeInferenceError] Inference error(s): (op_type:Halve, node name: call): failed\n"
            "(op_type:Neg, node name: reader): [TypeInferenceError] Input 0 has no type\n";
        const Model mended = after(model, {"rewrite", "drop-integer-rounding"});
        QCOMPARE(standing(read(cascade, model), model), "unsupported@Floor");
        QCOMPARE(standing(read(cascade, model), mended), "");
        const QByteArray other = "(op_type:Tanh, node name: apart): [ShapeInferenceError] No\n";
        QCOMPARE(standing(read(cascade + other, model), mended), "unsupported@Tanh");
    }

    void aFunctionKeepsItsRoundingIfOneCallHasFloats()
    {
        const Model model = graph(R"((int64[2] x, float[2] z) => (int64[2] y, float[2] u) {
            y = local.Down(x) u = local.Down(z) }
            <domain: "local", opset_import: ["" : 18]> Down (v) => (r) { r = Floor(v) })");
        VERIFY_CONTAINS(errorOf(applyCommand(model, {"rewrite", "drop-integer-rounding"})),
                        "nothing to change");
    }

    void anInputThatWasMissedIsMendedByWritingItOut()
    {
        const Model model = graph(
            R"((float[5,1,4] x, float[1,9,4] w_w, float[1,9,3] w_r, float[1,18] w_b) => (float[5,1,1,3] y) {
            ["cell"] y = GRU <hidden_size = 3, linear_before_reset = 1> (x, w_w, w_r, w_b) })",
            17);
        const LogReading reading = read(
            "OpenCV(4.13.0) onnx_importer.cpp:1059: error: (-2:Unspecified error) in function "
            "'handleNode'\n"
            "> Node [GRU@ai.onnx]:(onnx_node!cell) parse error: node_proto.input_size() == 6\n> \n",
            model);
        QCOMPARE(standing(reading, model), "unsupported@GRU");
        QVERIFY(!reading.findings[0].evidence.contains("“>”"));
        QCOMPARE(standing(reading, after(model, {"rewrite", "rnn-write-states"})), "");
    }

    void aLimitOnTheOpsetIsARuleForTheModel()
    {
        const Model model = convolutions();
        const LogReading reading =
            read("[ONNXRuntimeError] official support for domain ai.onnx is till opset 15.", model);
        QCOMPARE(reading.modelRules.size(), 1);
        QCOMPARE(standing(reading, inOpset(model, 16)), "unsupported@");
        QCOMPARE(standing(reading, inOpset(model, 15)), "");
    }

    void aStatedOpsetLimitHolds_data()
    {
        QTest::addColumn<QByteArray>("log");
        QTest::addColumn<QString>("accepted");
        const auto row = [](const char *words, const char *accepted) {
            QTest::newRow(words) << "ValueError: " + QByteArray(words) << accepted;
        };
        row("Unsupport onnx opset 14, need <= 12!", "10 11 12");
        row("Unsupported opset version 14, max supported is 11", "10 11");
        row("Only opset 11 is supported, but the model has opset 14", "11");
        row("The opset version of the model is 14, only model with opset_version 10/11 is "
            "supported",
            "10 11");
        row("The opset version of the onnx model is 14, the maximum supported version is 11.",
            "10 11");
        row("opset 14 is higher than 12", "10 11 12");
        row("opset must be less than 12", "10 11");
        row("opset must not be greater than 12", "10 11 12");
        row("opset >= 13 is not supported", "10 11 12");
        row("acme 3.1 requires opset 15 or later", "15 16");
        row("opset 14 is too old, at least 16", "16");
        row("opset must be between 11 and 13", "11 12 13");
        row("Unsupported opset 14. Supported opsets: 11-12", "11 12");
        row("Unsupported opset 14. Supported versions are 11, 13", "11 13");
        row("opset 14 detected, please export the model with opset 11", "11");
        row("Expected opset 13, got 14", "13");
        row("不支持opset 14，最高支持 11", "10 11");
        row("Unsupported opset 14", "");
    }

    void aStatedOpsetLimitHolds()
    {
        QFETCH(QByteArray, log);
        const Model model = inOpset(convolutions(), 14);
        const LogReading reading = read(log, model);
        QStringList accepted;
        for (int opset = 10; opset <= 16; ++opset) {
            const QString left = standing(reading, inOpset(model, opset));
            if (left != "unsupported@")
                accepted += QString::number(opset) + left;
        }
        QTEST(accepted.join(' '), "accepted");
    }

    void aStatedIrLimitHolds()
    {
        const Model model = must(convertIrVersion(convolutions(), 10)).patch.after;
        const LogReading reading = read("error: IR version 10 exceeds the maximum (8)", model);
        QCOMPARE(standing(reading, must(convertIrVersion(model, 9)).patch.after), "unsupported@");
        QCOMPARE(standing(reading, must(convertIrVersion(model, 8)).patch.after), "");
    }

    void anotherRankAnswersOnlyAFaultOfRanks_data()
    {
        QTest::addColumn<QByteArray>("log");
        QTest::addColumn<QString>("left");
        const auto row = [](const char *words, const char *left) {
            QTest::newRow(words) << "error: node best" + QByteArray(words) << left;
        };
        row(" is not supported", "unsupported@TopK");
        row(": out of SRAM", "unsupported@TopK");
        row(": attribute axis is not supported", "unsupported@TopK");
        row(": int64 output is not supported", "unsupported@TopK");
        row(": input rank 4 is not supported, must be 2", "unsupported@TopK");
        row(": only supports 2D tensors", "unsupported@TopK");
        row(": rank must be at most 3", "");
        row(": rank > 3 is not supported", "");
        row(": rank 4 is not supported", "unknown@TopK");
    }

    void anotherRankAnswersOnlyAFaultOfRanks()
    {
        QFETCH(QByteArray, log);
        const Model model = graph(R"((float[2,3,4,8] x) => (y, i) <int64[1] k = {3}> {
            ["best"] y, i = TopK<axis=3>(x, k) })");
        Command lower{"rewrite", "lower-rank"};
        lower.nodes = {producerOf(model, "y")};
        QTEST(standing(read(log, model), after(model, lower)), "left");
    }

    void aRefusedTypeStandsWhileTheNodeHasIt()
    {
        const Model model = graph(R"((float[8] x) => (y, i) <int64[1] k = {3}> {
            a = Cast<to=11>(x) ["best"] y, i = TopK(a, k) })");
        const Model edited = withAttribute(model, "a", {"to", int64_t(1)});
        const auto left = [&](const QByteArray &words) {
            return standing(read("error: node best: " + words, model), edited);
        };
        QCOMPARE(left("int64 output is not supported"), "unsupported@TopK");
        QCOMPARE(left("unsupported data type: double"), "");
        QCOMPARE(left("unsupported data type"), "unknown@TopK");
        QCOMPARE(left("out of SRAM"), "unsupported@TopK");
    }

    void aRefusedOperatorMayNotBeBroughtIn()
    {
        const Model model = graph(R"((float[4] x) => (y) { ["act"] y = HardSwish(x) })");
        const Model edited = after(model, {"decompose", "act"});
        for (const char *log :
             {"ERROR: Unsupported operators: HardSwish, Custom, HardSigmoid",
              "ERROR: Unsupported operator HardSigmoid\n"
              "ERROR: Unsupported operator HardSwish",
              "No conversion rule found for operations: HardSwish-14, HardSigmoid-6"})
            QCOMPARE(standing(read(log, model), edited), "unsupported@HardSigmoid");
        QCOMPARE(
            standing(read("ERROR: Unsupported operator HardSwish, use HardSigmoid", model), edited),
            "");
    }

    void aMissingAttributeThatIsThereIsNoFault()
    {
        const Model model = graph(R"((float[1,2,4,4] x, float[2,2,1,1] w_k) => (y) {
            ["first"] y = Conv<kernel_shape=[1,1]>(x, w_k) })");
        const LogReading reading =
            read("error: node first: required attribute kernel_shape is missing", model);
        QCOMPARE(standing(reading, model), "");
        QVERIFY(reading.showsFailure());
        QCOMPARE(
            standing(read("error: node first: kernel_shape is required to be 3x3", model), model),
            "unsupported@Conv");
    }

    void anOperatorStandsWhileAnyNodeHasIt()
    {
        const Model model = graph(R"((float[4] x) => (y) {
            ["one"] a = Softsign(x) ["two"] y = Softsign(a) })");
        const LogReading reading = read("error: unsupported operator at node one", model);
        const Model half = after(model, {"decompose", "one"});
        QCOMPARE(standing(reading, half), "unsupported@Softsign");
        QCOMPARE(standing(reading, after(half, {"decompose", "two"})), "");
    }

    void anOpsetsSpellingChangesNothing()
    {
        const Model model = graph(R"((float[2,8] x) => (y, i) <int64[1] k = {3}> {
            ["best"] y, i = TopK(x, k) })",
                                  11);
        for (const char *log : {"error: node best broke", "error: node best: unsupported data type",
                                "[TRT] (best: K exceeds the maximum value allowed (2).)"})
            QCOMPARE(standing(read(log, model), inOpset(model, 9)), "unsupported@TopK");
    }

    void respellingDoesNotAnswerAnUnknownMessage()
    {
        const Model model = convolutions();
        const LogReading reading = read("error: node first broke", model);
        QCOMPARE(standing(reading, after(model, {"decompose", "act"})), "unsupported@Conv");
        QCOMPARE(standing(reading, withAttribute(model, "a", {"group", int64_t(1)})),
                 "unsupported@Conv");
        QCOMPARE(standing(read("error: node act broke", model), after(model, {"decompose", "act"})),
                 "");
    }

    void anUnknownMessageIsUnsureOfOtherInputs()
    {
        const Model model = graph(R"((float[n] x) => (float[n] y) { ["act"] y = Softsign(x) })");
        QCOMPARE(standing(read("error: node act broke", model), after(model, {"dim", "n=2"})),
                 "unknown@Softsign");
    }

    void anAttributeStandsUntilItChanges()
    {
        const Model model = convolutions();
        const LogReading reading = read("error: node first: attribute strides is missing", model);
        QCOMPARE(standing(reading, withAttribute(model, "a", {"group", int64_t(1)})),
                 "unsupported@Conv");
        QCOMPARE(standing(reading, withAttribute(model, "a", {"strides", Attribute::Ints{1, 1}})),
                 "");
    }

    void aComputedInputStandsUntilItIsStored()
    {
        const Model model = graph(R"((float[2,3] x) => (y) <int64[1] a = {3}, int64[1] b = {2}> {
            to = Concat<axis=0>(a, b) ["turn"] r = Reshape(x, to) ["act"] y = Softsign(r) })");
        const LogReading reading = read("error: node turn: the shape must be a constant", model);
        QCOMPARE(standing(reading, after(model, {"decompose", "act"})), "unsupported@Reshape");
        QCOMPARE(standing(reading, after(model, {"simplify"})), "");
    }

    void aDynamicShapeStandsUntilItIsPinned()
    {
        const Model model = graph(R"((float[n] x) => (y) { ["act"] y = Softsign(x) })");
        const LogReading reading = read("error: dynamic shapes are beyond us", model);
        QCOMPARE(standing(reading, after(model, {"decompose", "act"})), "unsupported@");
        QCOMPARE(standing(reading, after(model, {"dim", "n=2"})), "");
    }

    void aFaultFollowsItsNodeOutOfALoop()
    {
        const Model model = graph(R"((float[4] x) => (y) <int64 n = {2}, bool go = {1}> {
            y = Loop(n, go, x) <body = step (int64 i, bool c, float[4] v) => (bool d, float[4] w) {
                d = Identity(c) ["inner"] w = Erf(v) }> })");
        Command unroll{"rewrite", "unroll-loop"};
        unroll.nodes = {producerOf(model, "y")};
        QCOMPARE(standing(read("error: node inner broke", model), after(model, unroll)),
                 "unsupported@Erf unsupported@Erf");
    }

    void aFailureWithoutAPlaceOutlastsEveryEdit()
    {
        const Model model = convolutions();
        const auto log = std::make_shared<LogReading>(read("RuntimeError: it broke", model));
        const Model edited = inOpset(after(model, {"decompose", "act"}), 13);
        QCOMPARE(diagnose(edited, {builtIn("onnxruntime"), log}).errorCount(), 1);
    }

    void aCureIsNoProofOfSupport()
    {
        const Model model = convolutions();
        const auto log = std::make_shared<LogReading>(read("error: node act broke", model));
        VERIFY_CONTAINS(
            diagnose(after(model, {"decompose", "act"}), {builtIn("onnxruntime"), log}).summary(),
            "no known refusal");
    }
};

OPMEND_TEST(LoggedFaultsTest)

} // namespace opmend

#include "tst_loggedfaults.moc"
