// Computes a convolution or a product of matrices for half of its channels at a time.
#pragma once

#include "core/rewrite/engine/rule.h"

namespace opmend {

Rules channelHalfRules();

} // namespace opmend
