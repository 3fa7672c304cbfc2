// Bytes to floats in two steps, for back ends that take the bytes for quantized levels.
#pragma once

#include "core/rewrite/engine/rule.h"

namespace opmend {

Rules byteCastRules();

} // namespace opmend
