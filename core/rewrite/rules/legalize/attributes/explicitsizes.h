// Writes out the sizes, bounds and indices that a node leaves to be worked out.
#pragma once

#include "core/rewrite/engine/rule.h"

namespace opmend {

Rules explicitSizeRules();

} // namespace opmend
