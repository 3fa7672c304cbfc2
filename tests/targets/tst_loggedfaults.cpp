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

    void aLimitOnTheOpsetIsARuleForTheModel()
    {
        const Model model = convolutions();
        const LogReading reading =
            read("[ONNXRuntimeError] official support for domain ai.onnx is till opset 15.", model);
        QCOMPARE(reading.modelRules.size(), 1);
        QCOMPARE(standing(reading, inOpset(model, 16)), "unsupported@");
        QCOMPARE(standing(reading, inOpset(model, 15)), "");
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
