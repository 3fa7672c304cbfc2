// Where a detector's learned layers end and its decoding begins.
#pragma once

#include "analysis.h"

#include <optional>
#include <set>

namespace opmend {

struct DetectorHead
{
    /// One for each branch at each scale.
    struct End
    {
        NodeId layer;          ///< The last that has trained weights.
        ValueId map;           ///< Its result, after the bias and activation that belong to it.
        bool isListed = false; ///< Its cells become candidates. Mask prototypes stay a picture.
    };

    std::vector<End> ends;
    std::set<NodeId> decoding; ///< Every node of the main graph that no end needs.
    NodeId start;              ///< The first node that turns a map into a list.
    NodeId mixing; ///< Joins probabilities and numbers of another range, if any node does.
};

/// Goes by what the nodes do, and reads no names.
std::optional<DetectorHead> findDetectorHead(const Model &model, const Analysis &analysis);

/// Whether a node applies trained weights to data.
bool isLearnedLayer(const Model &model, const Analysis &analysis, NodeId id);

} // namespace opmend
