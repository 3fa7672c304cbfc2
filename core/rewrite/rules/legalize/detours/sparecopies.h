// Rules that add a copy of an operand, or of a part of it, which the result does not need.
#pragma once

#include "core/rewrite/engine/rule.h"

namespace opmend {

Rules spareCopyRules();

} // namespace opmend
