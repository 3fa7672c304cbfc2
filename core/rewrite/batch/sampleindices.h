// Extends the constant indices that count through the samples of a batch above 1.
#pragma once

#include "batchlayout.h"

namespace opmend {

/// For a Gather, GatherND or ScatterND whose indices pick the same elements from each sample at
/// `place` in the data, one sample after the other along their first axis: the indices that do so
/// for the new batch. Nothing for any other indices.
ValueId indicesForEachSample(Builder &b, BatchLayout &layout, const Node &node,
                             const BatchPlace &place);

} // namespace opmend
