// Writes an operator with a near relative that a target may have in its place.
#pragma once

#include "core/rewrite/engine/rule.h"

namespace opmend {

Rewrites kindredFormRewrites();

} // namespace opmend
