// Builds Abs, Sign and the roundings from one another and from comparisons.
#pragma once

#include "core/rewrite/engine/rule.h"

namespace opmend {

Rules roundingDecompositions();

} // namespace opmend
