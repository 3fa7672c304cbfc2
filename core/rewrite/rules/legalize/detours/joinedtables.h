// Looks several tables up at once, for an optimiser that mistakes lookups with equal indices for
// one.
#pragma once

#include "core/rewrite/engine/rule.h"

namespace opmend {

Rewrites joinedTablePasses();

} // namespace opmend
