// Other ways to give a Gemm its bias, factors and transpositions.
#pragma once

#include "core/rewrite/engine/rule.h"

namespace opmend {

Rules gemmFormRules();

} // namespace opmend
