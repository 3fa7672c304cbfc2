// Tries the rewrites that findings offer, and keeps those that leave fewer objections.
#pragma once

#include "core/base/cancellation.h"
#include "standing.h"

namespace opmend {

struct SearchOptions
{
    bool allowsApproximations = false;
    Cancellation cancellation;
};

/// Goes on until no rewrite helps.
Standing withOffersTaken(Standing standing, const SearchOptions &options);

using FindingGroup = std::vector<const Finding *>;

/// Those with one reason on one operator, which one rewrite should mend together.
std::vector<FindingGroup> groupByReason(const Model &model, const Findings &findings);

} // namespace opmend
