// Runs an operator on samples that are stacked along an axis of their own, for when none of its
// operands' axes can hold them.
#pragma once

#include "batchlayout.h"

namespace opmend {

bool canRunStacked(const NodeFacts &facts);

/// The node's results, with the samples along a new first axis. The old batch must be 1.
Values runStacked(Builder &b, BatchLayout &layout, const Node &node);

} // namespace opmend
