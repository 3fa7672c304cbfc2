// Builds Einsum from Transpose, MatMul and ReduceSum.
#pragma once

#include "core/rewrite/engine/rule.h"

namespace opmend {

Rules einsumDecompositions();

} // namespace opmend
