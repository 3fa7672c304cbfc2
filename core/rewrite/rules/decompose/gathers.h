// Builds GatherElements and GatherND from a Gather on flattened data.
#pragma once

#include "core/rewrite/engine/rule.h"

namespace opmend {

Rules gatherDecompositions();

/// Where the constant indices of a GatherElements or ScatterElements point in the flattened data.
Ints flatElementPositions(Builder &b, ValueId x, ValueId indices, int64_t axis);

ValueId withLeadingAxesMerged(Builder &b, ValueId x, int64_t count);
/// Where the coordinates of a GatherND or ScatterND point, once the axes that they index are
/// merged.
ValueId rowsOfCoordinates(Builder &b, ValueId x, ValueId coordinates, int64_t batchAxes);

} // namespace opmend
