// Computes now the constants that a target cannot, or needs to see.
#pragma once

#include "core/rewrite/engine/rule.h"

namespace opmend {

Rewrites foldingPasses();

} // namespace opmend
