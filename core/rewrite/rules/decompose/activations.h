// Builds activation functions from arithmetic.
#pragma once

#include "core/rewrite/engine/rule.h"

namespace opmend {

Rules activationDecompositions();

} // namespace opmend
