// Writes an operator on quantized tensors as the float operator between DQ and Q.
#pragma once

#include "core/rewrite/engine/rule.h"

namespace opmend {

Rules quantizedOperatorRules();

} // namespace opmend
