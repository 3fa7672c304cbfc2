// A convolution that gives one column too many, for back ends that get certain widths wrong.
#pragma once

#include "core/rewrite/engine/rule.h"

namespace opmend {

Rules longerRowRules();

} // namespace opmend
