// Merges chains of Reshape, Transpose and their kin, and makes their shapes constant.
#pragma once

#include "core/rewrite/engine/rule.h"

namespace opmend {

Rules reshapeChainRules();

} // namespace opmend
