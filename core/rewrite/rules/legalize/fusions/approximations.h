// Rules that change the results slightly, and are only used when asked for.
#pragma once

#include "core/rewrite/engine/rule.h"

namespace opmend {

Rules approximationRules();

} // namespace opmend
