#include "outlook.h"

#include "core/commands/pipeline.h"

namespace opmend {
namespace {

/// An edit that changes the operator makes a new node.
Place heirOf(Place place, const Model &before, const Model &after)
{
    if (place.node && !after.contains(place.node)) {
        const ValueId result = before.node(place.node).output(0);
        place.node = after.contains(result) ? after.value(result).producer : NodeId();
    }
    return {place.node, after.contains(place.value) ? place.value : ValueId()};
}

const Finding *firstNewError(const Diagnosis &before, const Diagnosis &after)
{
    std::set<std::tuple<NodeId, ValueId, Finding::Reason>> known;
    for (const Finding &finding : before.findings)
        known.emplace(finding.node, finding.value, finding.reason());
    const auto found = std::ranges::find_if(after.findings, [&](const Finding &each) {
        return each.severity() == Severity::Error
               && !known.contains({each.node, each.value, each.reason()});
    });
    return found == after.findings.end() ? nullptr : &*found;
}

} // namespace

Result<Outlook> outlookOf(const Command &command, const Diagnosis &now, Place place,
                          const Cancellation &cancellation)
{
    const Result<Proposal> edited = perform(now.model, {command}, now.criteria, cancellation);
    if (!edited)
        return failure(edited.error());
    const Diagnosis then = diagnose(edited->result(), now.criteria, edited->edit.analysis);
    const Place heir = heirOf(place, now.model, then.model);
    const std::vector<const Finding *> own =
        heir ? then.findingsAt(heir) : std::vector<const Finding *>();
    const auto worst = std::ranges::max_element(own, {}, &Finding::verdict);
    const Finding *elsewhere = firstNewError(now, then);

    if (worst != own.end() && (!elsewhere || (*worst)->verdict >= elsewhere->verdict))
        return Outlook{(*worst)->verdict, (*worst)->fullMessage()};
    if (elsewhere)
        return Outlook{elsewhere->verdict,
                       placeLabel(then.model, *elsewhere) + ": " + elsewhere->fullMessage()};
    return Outlook{Verdict::Supported, then.errorCount() == 0
                                           ? then.summaryWithBasis()
                                           : Tr::tr("Nothing is wrong here, and no error is new.")};
}

} // namespace opmend
