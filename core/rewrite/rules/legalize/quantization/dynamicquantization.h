// Turns dynamically quantized layers into float operators, with their rounding or without.
#pragma once

#include "core/rewrite/engine/rule.h"

namespace opmend {

Rewrites dynamicQuantizationRewrites();

} // namespace opmend
