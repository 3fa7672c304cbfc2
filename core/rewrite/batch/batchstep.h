// Leads the samples through one node, without looking into its subgraphs.
#pragma once

#include "batchlayout.h"

namespace opmend {

/// Mends the node where it needs that, and settles its outputs. Refuses if samples would be mixed.
void passBatchThrough(BatchLayout &layout, NodeId id);

/// For an If that takes its own way for each sample. False if it cannot be run that way.
bool passSampleBySample(BatchLayout &layout, NodeId id);

/// Whether the node's results depend on the elements of that input, and not only on its type.
bool readsElementsOf(const Node &node, size_t input);

/// What following the batch counts.
ChangeKind followingTheBatch();

} // namespace opmend
