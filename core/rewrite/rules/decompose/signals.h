// Builds Fourier transforms from MatMul and Conv.
#pragma once

#include "core/rewrite/engine/rule.h"

namespace opmend {

Rules signalDecompositions();

} // namespace opmend
