// Builds activation functions from arithmetic.
#pragma once

#include "core/rewrite/engine/rule.h"

namespace opmend {

Rules activationDecompositions();

/// In PyTorch's order, which toolchains recognise.
ValueId spelledOutGelu(Builder &b, ValueId x, bool usesTanh);

} // namespace opmend
