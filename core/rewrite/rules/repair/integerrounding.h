// Removes a Floor, Ceil or Round of integers, which ONNX does not define.
#pragma once

#include "core/rewrite/engine/rule.h"

namespace opmend {

Rules integerRoundingRules();

} // namespace opmend
