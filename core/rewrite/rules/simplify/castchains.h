// Merges Casts that follow each other.
#pragma once

#include "core/rewrite/engine/rule.h"

namespace opmend {

Rules castChainRules();

} // namespace opmend
