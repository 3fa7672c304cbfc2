// Follows a batch above 1 through the nodes that join, repeat or part whole batches along its axis.
#pragma once

#include "batchlayout.h"

namespace opmend {

/// The place in a tensor that has `size` along the same axis, if whole batches fill it.
std::optional<BatchPlace> placeInWholeBatches(const BatchPlace &place, const Dim &size);

/// A Concat, Tile, Split or Slice along the samples at `place`, as it must be for the new batch.
/// Nothing unless it leaves each batch whole. `facts` and `results` are the original's.
std::optional<Node> keepingBatchesWhole(Builder &b, BatchLayout &layout, const NodeFacts &facts,
                                        const std::vector<ValueType> &results,
                                        const BatchPlace &place);

} // namespace opmend
