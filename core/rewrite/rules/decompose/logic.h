// Builds comparisons, choices, small arithmetic and reductions from their simplest kin.
#pragma once

#include "core/rewrite/engine/rule.h"

namespace opmend {

Rules logicDecompositions();

/// NaN wherever the side that is not chosen holds NaN or Inf.
ValueId whereAsArithmetic(Builder &b, ValueId condition, ValueId chosen, ValueId other);

/// A Mod of floats. Where the quotient is rounded to a whole number, it is off by the divisor.
ValueId modByRounding(Builder &b, const Node &node);

} // namespace opmend
