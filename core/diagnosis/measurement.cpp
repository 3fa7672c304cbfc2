#include "measurement.h"

namespace opmend {
namespace {

/// What is left of a finding on a model that the toolchain has taken. Nothing if it is disproved.
std::optional<Verdict> remainingVerdict(const Finding &finding, const Measurement &measurement)
{
    const auto placed = measurement.onHost.find(finding.node);
    const bool isPlaced = placed != measurement.onHost.end();
    if (finding.source == Finding::Source::Log) {
        // The table says the same, and errors that have stopped nothing are none.
        const bool isSettled = finding.verdict >= Verdict::Unsupported
                               || (isPlaced && finding.code == Code::OperatorFallback);
        return isSettled ? std::nullopt : std::optional(finding.verdict);
    }
    if (!finding.isPredicted())
        return finding.verdict;
    if (finding.code == Code::WrongResult)
        return measurement.hasRightValues
                   ? std::nullopt
                   : std::optional(std::min(finding.verdict, Verdict::Doubtful));
    if (finding.verdict == Verdict::Fallback)
        return isPlaced && !placed->second ? std::nullopt : std::optional(finding.verdict);
    // A toolchain quantizes a detector's decoding without a word.
    if (finding.code == Code::PostProcessing && finding.verdict == Verdict::Doubtful)
        return finding.verdict;
    // One run has one size, and a converter does not look for the host's kernels.
    const bool isOpen = (finding.verdict == Verdict::Doubtful && finding.code == Code::DynamicShape)
                        || (finding.verdict == Verdict::Unsupported && isPlaced && placed->second);
    return isOpen ? std::optional(Verdict::Doubtful) : std::nullopt;
}

} // namespace

void Measurement::applyTo(Findings &all, IdMap<NodeId, Verdict> &verdicts, const Model &model) const
{
    if (isTaken) {
        Findings kept;
        for (Finding &finding : all) {
            if (const std::optional<Verdict> verdict = remainingVerdict(finding, *this))
                kept.emplace_back(std::move(finding)).verdict = *verdict;
        }
        all = std::move(kept);
        for (const NodeId id : model.allNodes())
            verdicts[id] = std::min(verdicts.at(id), Verdict::Supported);
    }
    Findings own = findings;
    // Where bisection has placed a fault, a log that has only passed it on says nothing more.
    if (std::ranges::any_of(own, [](const Finding &each) {
            return each.node && each.severity() == Severity::Error;
        })) {
        std::erase_if(all, [](const Finding &each) {
            return each.source == Finding::Source::Log
                   && each.code.isAmong({Code::LogError, Code::LogMention});
        });
        std::erase_if(own, [&](const Finding &located) {
            return std::ranges::any_of(all, [&](const Finding &each) {
                return each.isMeasured() && each.node == located.node
                       && each.verdict == located.verdict;
            });
        });
    }
    all.insert(all.begin(), own.begin(), own.end());
}

} // namespace opmend
