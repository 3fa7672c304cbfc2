// Builds the operators that count, sum or search along an axis from shifts and comparisons.
#pragma once

#include "core/rewrite/engine/rule.h"

namespace opmend {

Rules countingDecompositions();

} // namespace opmend
