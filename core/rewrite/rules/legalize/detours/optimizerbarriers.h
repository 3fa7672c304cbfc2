// Forms with a node that no graph optimizer removes or looks through.
#pragma once

#include "core/rewrite/engine/rule.h"

namespace opmend {

Rules optimizerBarrierRules();

} // namespace opmend
