// Takes out what a model does only for tensors without elements.
#pragma once

#include "core/rewrite/engine/rule.h"

namespace opmend {

Rewrites emptinessRewrites();

} // namespace opmend
