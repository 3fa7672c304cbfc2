// Whether a tensor is free of NaN and Inf, whatever the model is fed.
#pragma once

#include "core/rewrite/engine/builder.h"

namespace opmend {

/// For an integer type, a bound. Infinite for strings, complex numbers and floats under 16 bits.
double largestValueOf(ElementType type);

/// Follows a bound on the magnitudes back to constants and integers. A float input has none.
bool isProvablyFinite(const Builder &b, ValueId id);

} // namespace opmend
