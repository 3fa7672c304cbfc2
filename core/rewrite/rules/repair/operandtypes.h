// Mends the Casts and constants that a change of precision has left in the former type.
#pragma once

#include "core/rewrite/engine/rule.h"

namespace opmend {

Rewrites operandTypePasses();

} // namespace opmend
