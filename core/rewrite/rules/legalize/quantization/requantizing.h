// Puts an operator that only picks among quantized integers between DQ and Q.
#pragma once

#include "core/rewrite/engine/rule.h"

namespace opmend {

Rules requantizingRules();

} // namespace opmend
