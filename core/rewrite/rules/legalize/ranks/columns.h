// A 1-D convolution down a column, for back ends that get it wrong along a row.
#pragma once

#include "core/rewrite/engine/rule.h"

namespace opmend {

Rules columnRules();

} // namespace opmend
