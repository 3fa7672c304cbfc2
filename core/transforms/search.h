// Tries the rewrites that findings offer, and keeps those that leave fewer objections.
#pragma once

#include "core/base/cancellation.h"
#include "standing.h"

namespace opmend {

struct SearchOptions
{
    bool allowsApproximations = false;
    Cancellation cancellation;
    /// The findings on the nodes that give these are not acted on.
    std::set<ValueId> leftAlone;
    /// Doubts and fallbacks take most of a search's time, and can wait until its result is kept.
    bool leavesWarnings = false;
    std::set<QString> leftOut; ///< The IDs of rewrites that are not tried.

    bool leavesAlone(const Model &model, const Finding &finding) const
    {
        return finding.node
               && ((leavesWarnings && !isRefusal(finding))
                   || leftAlone.contains(model.node(finding.node).output(0)));
    }
    SearchOptions forRefusals() const
    {
        SearchOptions options = *this;
        options.leavesWarnings = true;
        return options;
    }
};

/// Goes on until no rewrite helps.
Standing withOffersTaken(Standing standing, const SearchOptions &options);

using FindingGroup = std::vector<const Finding *>;

/// Those with one reason on one operator, which one rewrite should mend together.
std::vector<FindingGroup> groupByReason(const Model &model, const Findings &findings);

} // namespace opmend
