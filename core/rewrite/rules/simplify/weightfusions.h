// Moves what follows or precedes a Conv or MatMul into its weights and attributes.
#pragma once

#include "core/rewrite/engine/rule.h"

namespace opmend {

Rules weightFusionRules();

} // namespace opmend
