// Builds the operators that move or pool elements from more common ones.
#pragma once

#include "core/rewrite/engine/rule.h"

namespace opmend {

Rules dataMovementDecompositions();

} // namespace opmend
