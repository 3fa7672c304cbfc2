// Builds products of quantized tensors from those of floats.
#pragma once

#include "core/rewrite/engine/rule.h"

namespace opmend {

Rules integerProductDecompositions();

/// The second operand of a MatMulInteger or ConvInteger as floats, less its zero point and times
/// one factor, or one for each entry of the last axis.
ValueId weightLevels(Builder &b, const Node &product, const std::vector<double> &factors);
/// The MatMul or Conv that stands for `product`.
ValueId floatProduct(Builder &b, const Node &product, ValueId x, ValueId weights);

} // namespace opmend
