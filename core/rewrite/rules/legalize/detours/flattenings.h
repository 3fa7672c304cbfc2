// Another way to a vector, for optimizers that fail on a Reshape to rank 1.
#pragma once

#include "core/rewrite/engine/rule.h"

namespace opmend {

Rules flatteningRules();

} // namespace opmend
