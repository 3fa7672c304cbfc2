// Further forms of Resize and the poolings.
#pragma once

#include "core/rewrite/engine/rule.h"

namespace opmend {

Rules resamplingRules();

} // namespace opmend
