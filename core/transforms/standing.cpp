#include "standing.h"

#include "core/targets/assessment.h"

namespace opmend {
namespace {

/// The rulings on a detector's decoding and the like, which no rewrite makes fit for a device.
std::set<QString> refusedTails(const Diagnosis &diagnosis)
{
    std::set<QString> rulings;
    for (const Finding &finding : diagnosis.findings) {
        if (finding.code == Code::PostProcessing && finding.origin)
            rulings.insert(finding.ruling);
    }
    return rulings;
}

std::set<Finding::Reason> doubts(const Diagnosis &diagnosis)
{
    std::set<Finding::Reason> reasons;
    for (const Finding &finding : diagnosis.findings) {
        if (Objections().add(finding).unconfirmed > 0)
            reasons.insert(finding.reason());
    }
    return reasons;
}

/// An importer that merely mistakes a group for one that it fuses is put off by anything between.
std::map<QString, int> refusalsOfNodes(const Findings &findings)
{
    std::map<QString, int> counts;
    for (const Finding &finding : findings) {
        if (finding.node && finding.source == Finding::Source::Target && isRefusal(finding)
            && finding.code != Code::FusionFaulty)
            ++counts[finding.ruling];
    }
    return counts;
}

/// Whether a ruling on a group of nodes finds less only because new Reshapes stand between them.
bool hidesRefusal(const Diagnosis &after, const Diagnosis &before)
{
    if (!after.criteria.target)
        return false;
    std::map<QString, int> shown = refusalsOfNodes(after.findings);
    std::map<QString, int> mended = refusalsOfNodes(before.findings);
    std::erase_if(mended, [&](const auto &entry) { return shown[entry.first] >= entry.second; });
    if (mended.empty())
        return false;
    const Assessment unwrapped = assess(after.model, *after.analysis, *after.criteria.target,
                                        {.beforeWrapping = &before.model});
    return std::ranges::any_of(refusalsOfNodes(unwrapped.findings), [&](const auto &entry) {
        return mended.contains(entry.first) && entry.second > shown[entry.first];
    });
}

} // namespace

Objections &Objections::add(const Finding &finding, int times)
{
    if (finding.verdict == Verdict::Invalid)
        invalid += times;
    else if (finding.verdict == Verdict::Unsupported)
        (finding.node ? refusedNodes : refusalsOfModel) += times;
    else if (finding.verdict > Verdict::Supported && finding.code == Code::WrongResult)
        wrongResults += times;
    else if (finding.verdict == Verdict::Fallback)
        fallbacks += times;
    else if (finding.verdict > Verdict::Supported)
        (finding.node || finding.value ? unconfirmed : doubtsOfModel) += times;
    return *this;
}

Objections Objections::in(const Findings &findings)
{
    Objections all;
    // A node is on the host once, for however many reasons.
    std::set<NodeId> onHost;
    for (const Finding &finding : findings) {
        const bool isPlacement = finding.node && Objections().add(finding).fallbacks > 0;
        if (!isPlacement || onHost.insert(finding.node).second)
            all.add(finding);
    }
    return all;
}

bool isRefusal(const Finding &finding)
{
    return finding.severity() == Severity::Error || finding.code == Code::WrongResult;
}

Standing Standing::after(Edit edit, const Criteria &criteria)
{
    Diagnosis diagnosis = diagnose(edit.patch.after, criteria);
    const Objections objections = Objections::in(diagnosis.findings);
    return {std::move(edit), std::move(diagnosis), objections};
}

Standing Standing::followedBy(const Edit &next) const
{
    Edit total = edit;
    total.append(next);
    return after(std::move(total), diagnosis.criteria);
}

bool Standing::mayBeCut() const
{
    const ProfilePtr &target = diagnosis.criteria.target;
    // No part of an invalid model would run on the host either.
    return target && objections.invalid == 0 && objections.refusedNodes > 0
           && (target->hasHost
               || std::ranges::count(diagnosis.findings, FindingCode(Code::PostProcessing),
                                     &Finding::code)
                      > 0);
}

bool Standing::improvesOn(const Standing &other) const
{
    if (objections >= other.objections
        || !std::ranges::includes(refusedTails(diagnosis), refusedTails(other.diagnosis))
        || hidesRefusal(diagnosis, other.diagnosis))
        return false;
    if (objections.refusals() < other.objections.refusals()
        || objections.doubtsOfModel < other.objections.doubtsOfModel)
        return true;
    // The host is worth it for what is known to fail at times, but not for what is just unknown.
    const auto doubtful = [](const Diagnosis &each) {
        return std::ranges::count(each.findings, Verdict::Doubtful, &Finding::verdict);
    };
    return std::ranges::includes(doubts(other.diagnosis), doubts(diagnosis))
           && (objections.fallbacks <= other.objections.fallbacks
               || doubtful(diagnosis) < doubtful(other.diagnosis));
}

} // namespace opmend
