// Replaces an If or Loop whose course is known with its body.
#pragma once

#include "core/rewrite/engine/rule.h"

namespace opmend {

Rules controlFlowRules();

} // namespace opmend
