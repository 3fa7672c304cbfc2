// Operators whose result has a size that depends on the data, built from ones that have not.
#pragma once

#include "core/rewrite/engine/rule.h"

namespace opmend {

Rule suppressionAsLoop();
Rules selectionRules();

} // namespace opmend
