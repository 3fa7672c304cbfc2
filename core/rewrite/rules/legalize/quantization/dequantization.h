// Replaces QuantizeLinear and DequantizeLinear by float weights and float arithmetic.
#pragma once

#include "core/rewrite/engine/rule.h"

namespace opmend {

Rewrites dequantizationRewrites();

} // namespace opmend
