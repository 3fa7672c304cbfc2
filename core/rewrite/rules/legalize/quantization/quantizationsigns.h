// Moves quantized tensors and their zero points between uint8 and int8, which changes no value.
#pragma once

#include "core/rewrite/engine/rule.h"

namespace opmend {

Rewrites quantizationSignRewrites();

} // namespace opmend
