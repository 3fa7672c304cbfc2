// Takes the padding of a convolution or pooling out of it, or makes it the same on both sides.
#pragma once

#include "core/rewrite/engine/rule.h"

namespace opmend {

Rules windowPaddingRules();

} // namespace opmend
