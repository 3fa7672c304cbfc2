// Finds the nodes that a profile's patterns claim.
#pragma once

#include "core/targets/profile/profile.h"

namespace opmend {

struct PatternMark
{
    const PatternRuling *ruling = nullptr;
    NodeId origin; ///< For a node that is only downstream of a match: a node of that match.
};

/// For each node, the last pattern that claims it.
IdMap<NodeId, PatternMark> markPatterns(const std::vector<PatternRuling> &rulings,
                                        const Subject &subject);

} // namespace opmend
