// Makes one standard node of each RMS normalization, whose squares then stay inside the kernel.
#pragma once

#include "core/rewrite/engine/rule.h"

namespace opmend {

Rewrites rmsNormPasses();

} // namespace opmend
