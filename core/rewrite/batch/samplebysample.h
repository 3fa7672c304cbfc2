// Runs a node once for each sample, for when it has no form that takes them together.
#pragma once

#include "batchlayout.h"

namespace opmend {

/// Whether a Scan can hold the node, and its results have the same shapes for each sample.
/// `facts` holds all that the node reads, also from its subgraphs.
bool canRunSampleBySample(const BatchLayout &layout, const NodeFacts &facts,
                          const std::vector<ValueType> &results);

/// The node's results, with the samples along a new first axis. The old batch must be 1.
Values runSampleBySample(Builder &b, BatchLayout &layout, const Node &node);

} // namespace opmend
