// Builds the bitwise operators from integer arithmetic.
#pragma once

#include "core/rewrite/engine/rule.h"

namespace opmend {

Rules bitwiseDecompositions();

} // namespace opmend
