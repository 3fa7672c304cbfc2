// Builds comparisons, choices, small arithmetic and reductions from their simplest kin.
#pragma once

#include "core/rewrite/engine/rule.h"

namespace opmend {

Rules logicDecompositions();

} // namespace opmend
