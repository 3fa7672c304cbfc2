#include "verification.h"

#include "forcedruns.h"

namespace opmend {

Verification Verification::of(const Result<Verification> &outcome)
{
    return outcome ? *outcome : Verification{.reason = outcome.error().message};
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
    const Cancellation &cancellation = options.cancellation;
    RunnerPair runners{Runner(cancellation), Runner(cancellation)};
    const Analysis analysis = inferFacts(original, cancellation);
    const Changes changes = Changes::between(original, edited, options.sharesHistory);
    // Only probes inside graphs, and constants that new comparisons bring, need it.
    const bool needsFacts =
        !changes.graphs.empty() || std::ranges::any_of(changes.nodes, [&](NodeId id) {
            return isComparison(edited.node(id));
        });
    const Analysis editedAnalysis = needsFacts ? inferFacts(edited, cancellation) : Analysis();
    const ModelPair pair{original, edited, analysis, editedAnalysis, changes, options};

    Evidence evidence;
    std::optional<Verification> verdict =
        runSideBySide(pair, options.inputs, runners, evidence).verdict;
    if (!verdict)
        verdict = runUnreached(pair, runners, evidence);
    if (cancellation.isRequested())
        return {.reason = Error::cancelled().message};
    if (!verdict)
        return evidence.conclusion(edited, changes.nodes);
    verdict->runtime = evidence.runtime;
    verdict->notRun = namesOf(edited, evidence.unproved(edited, changes.nodes));
    return *verdict;
}

} // namespace opmend
