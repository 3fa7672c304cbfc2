// Gets round sizes at the edge of what an operator takes.
#pragma once

#include "core/rewrite/engine/rule.h"

namespace opmend {

Rules edgeSizeRules();

} // namespace opmend
