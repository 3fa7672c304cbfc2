// Builds rotary position embeddings from products and sums.
#pragma once

#include "core/rewrite/engine/rule.h"

namespace opmend {

Rules rotaryDecompositions();

/// Rotates the leading channels of each head. `positions` is [batch or 1, sequence].
ValueId rotated(Builder &b, ValueId x, ValueId positions, ValueId cosines, ValueId sines,
                bool isInterleaved);

} // namespace opmend
