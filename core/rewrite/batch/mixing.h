// Tells the nodes that mix samples from those that the batch merely cannot be followed through.
#pragma once

#include "batchlayout.h"

namespace opmend {

/// Whether the node surely combines or drops samples that lie at `place`, which is in none of its
/// lanes.
bool mixesSamplesAt(const BatchLayout &layout, const NodeFacts &facts,
                    const std::vector<ValueType> &results, const BatchPlace &place);

/// Refuses a node that has one result for all samples, wherever they lie.
void refuseIfPooling(const Node &node);

[[noreturn]] void refuseAsMixing(const Node &node);
[[noreturn]] void refuseToFollow(const Node &node);

} // namespace opmend
