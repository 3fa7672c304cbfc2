// Mends the nodes that state or read the size of the axis that holds the batch.
#pragma once

#include "batchlayout.h"

namespace opmend {

/// Where the samples lie after a change of shape, if an axis of the result can hold them.
/// `freeAxis` is where the target has its -1.
std::optional<BatchPlace> placeAfterReshape(const BatchLayout &layout, const Dim &depth,
                                            const Shape &result, std::optional<size_t> freeAxis);

/// The target that makes a Reshape, Flatten or Squeeze give its old result with samples at `place`.
ValueId reshapeTargetFor(Builder &b, BatchLayout &layout, const Node &node, const Shape &result,
                         const BatchPlace &place);

/// Where `axis` is among those that a Slice lists.
std::optional<int64_t> slicedAt(const Builder &b, const Node &node, size_t axis);

/// A Slice, Expand or Resize that leaves `axis` of its data as it is, whatever size that has. Any
/// other node comes back unchanged.
Node keepingAxis(Builder &b, Node node, size_t axis);

/// What a Shape or Size gave in the original.
ValueId oldSizes(Builder &b, BatchLayout &layout, const Node &node);

} // namespace opmend
