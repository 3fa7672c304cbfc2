// RoiAlign from gathers and arithmetic.
#pragma once

#include "core/rewrite/engine/rule.h"

namespace opmend {

Rules regionSamplingRules();

} // namespace opmend
