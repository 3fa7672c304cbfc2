// Gives tensors an element type that a target takes.
#pragma once

#include "core/rewrite/engine/rule.h"

namespace opmend {

Rewrites typeChangeRewrites();

} // namespace opmend
