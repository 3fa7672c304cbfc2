// Other ways to give a Resize the size of its result.
#pragma once

#include "core/rewrite/engine/rule.h"

namespace opmend {

Rules resizeOperandRules();

} // namespace opmend
