// Writes out the optional inputs of a node, or leaves out inputs and outputs that do nothing.
#pragma once

#include "core/rewrite/engine/rule.h"

namespace opmend {

Rules optionalOperandRules();

} // namespace opmend
