#include "verification.h"

#include "borrowedtensors.h"
#include "comparer.h"
#include "core/model/queries.h"

namespace opmend {
namespace {

Verification skipped(const QString &reason)
{
    return {Verification::Status::Skipped, reason};
}

/// The values that both models have and that a new or rewired node computes, thinned out evenly
/// where they would not fit in memory.
std::vector<ValueId> boundary(const Model &original, const Model &edited, const Analysis &analysis,
                              const DimSizes &sizes)
{
    std::vector<std::pair<ValueId, int64_t>> candidates;
    int64_t total = 0;
    constexpr int64_t budget = 256 << 20;
    constexpr int64_t bytesIfUnknown = 1 << 20;
    for (const NodeId id : edited.nodes(edited.mainGraph())) {
        const Node &node = edited.node(id);
        if (node.is("Constant")
            || (original.contains(id) && isSameComputation(original.node(id), node)))
            continue;
        for (const ValueId output : node.outputs) {
            if (!original.contains(output) || !original.value(output).producer
                || original.value(output).name != edited.value(output).name
                || !analysis.type(output).isTensor())
                continue;
            const auto &shape = analysis.type(output).shape;
            const int64_t bytes =
                (shape ? (elementCount(*shape) * 4).evaluate(sizes) : std::nullopt)
                    .value_or(bytesIfUnknown);
            if (bytes < budget / 4) {
                candidates.emplace_back(output, bytes);
                total += bytes;
            }
        }
    }
    std::vector<ValueId> watched;
    for (size_t i = 0; i < candidates.size(); i += total / budget + 1)
        watched.push_back(candidates[i].first);
    return watched;
}

Verification runBoth(const Model &original, const Model &edited, const VerificationOptions &options,
                     bool borrowsRounding)
{
    Runner before(options.cancellation);
    Runner after(options.cancellation);
    const Analysis analysis = inferFacts(original, options.cancellation);
    const InputMaker maker(original, analysis, options.inputs, &edited);
    const Result<Tensors> sample = maker.make(1);
    if (!sample)
        return skipped(sample.error().message);
    const BorrowedTensors borrowed(options.sharesHistory ? original : Model(), edited, analysis,
                                   borrowsRounding);
    std::vector<ValueId> watched = borrowed.values();
    if (options.sharesHistory)
        std::ranges::copy(boundary(original, edited, analysis, maker.sizesOf(*sample)),
                          std::back_inserter(watched));
    if (const Result<> loaded = before.load(original, watched); !loaded)
        return skipped(
            Tr::tr("ONNX Runtime cannot load the original: %1").arg(loaded.error().message));
    if (const Result<> loaded = after.load(borrowed.model(), watched); !loaded) {
        const bool isRuntimeLimit = loaded.error().kind != Error::Kind::Refused
                                    || Runner::lacksVersionsOf(edited, options.cancellation);
        return {isRuntimeLimit ? Verification::Status::Skipped : Verification::Status::Failed,
                Tr::tr("ONNX Runtime loads the original, but not the result: %1")
                    .arg(loaded.error().message)};
    }

    Comparer comparer(original, edited, analysis, options.tolerance, borrowed.sharedDraws());
    QString firstProblem;
    const bool isAllGiven = options.inputs.tensors.size() >= sample->size();
    const int attempts = isAllGiven ? 1 : InputMaker::attempts;
    for (int attempt = 0; attempt < attempts && comparer.runs() < 2 && !comparer.hasFailed();
         ++attempt) {
        const Result<Tensors> inputs = maker.make(attempt).and_then(
            [&](const Tensors &made) { return fitInputs(made, original); });
        const Result<Tensors> expected =
            inputs.and_then([&](const Tensors &fitted) { return before.run(fitted); });
        if (!expected) {
            if (firstProblem.isEmpty())
                firstProblem = expected.error().message;
            continue;
        }
        const Result<Tensors> actual =
            fitInputs(*inputs, edited).and_then([&](const Tensors &fitted) {
                return after.run(borrowed.completed(fitted, *expected));
            });
        if (options.cancellation.isRequested())
            return skipped(Error::cancelled().message);
        if (!actual && actual.error().kind == Error::Kind::OutOfMemory)
            return skipped(actual.error().message);
        if (actual)
            comparer.compare(*expected, *actual);
        else
            comparer.fail(Tr::tr("The original runs, but the result does not: %1")
                              .arg(actual.error().message));
    }
    if (comparer.runs() == 0 && !comparer.hasFailed())
        return skipped(Tr::tr("The original does not run on the test inputs; give sizes or inputs "
                              "that fit. ONNX Runtime says: %1")
                           .arg(firstProblem));
    return comparer.conclusion();
}

} // namespace

Verification Verification::of(const Result<Verification> &outcome)
{
    return outcome ? *outcome : skipped(outcome.error().message);
}

QString Verification::statusId() const
{
    if (status == Status::Passed)
        return "passed";
    return status == Status::Failed ? "failed" : "skipped";
}

QString Verification::text() const
{
    if (status == Status::Skipped)
        return Tr::tr("Not verified. %1").arg(reason);
    if (status == Status::Passed)
        return Tr::tr("Verified: %1").arg(reason);
    return Tr::tr("The results differ. %1").arg(reason);
}

Verification verify(const Model &original, const Model &edited, const VerificationOptions &options)
{
    Verification whole = runBoth(original, edited, options, false);
    const auto rounds = [&](NodeId id) { return BorrowedTensors::rounds(edited.node(id)); };
    if (!whole.value || !options.sharesHistory
        || std::ranges::none_of(ancestorsOf(edited, {whole.value}), rounds))
        return whole;
    // A difference in the last bit can tip a value over a quantization step, and then grows.
    Verification stepwise = runBoth(original, edited, options, true);
    if (stepwise.status == Verification::Status::Passed)
        stepwise.reason +=
            ' '
            + Tr::tr("That is with each quantizer given the original's values. Run as a whole, "
                     "rounding tips some over a step, and the results drift apart.");
    return stepwise;
}

} // namespace opmend
