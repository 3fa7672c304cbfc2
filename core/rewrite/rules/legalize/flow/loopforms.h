// Spells a Loop so that its tensors keep their shapes from turn to turn.
#pragma once

#include "core/rewrite/engine/rule.h"

namespace opmend {

Rewrites loopFormRewrites();

} // namespace opmend
