// Other ways to say which axes a node works on.
#pragma once

#include "core/rewrite/engine/rule.h"

namespace opmend {

Rules axisFormRules();

} // namespace opmend
