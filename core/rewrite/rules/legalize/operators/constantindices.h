// Further forms of the operators that pick or place entries by constant positions.
#pragma once

#include "core/rewrite/engine/rule.h"

namespace opmend {

Rules constantIndexRules();

} // namespace opmend
