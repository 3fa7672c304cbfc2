// What a comparison must know of ONNX Runtime's kernels for quantized operators.
#pragma once

#include "core/analysis/analysis.h"

namespace opmend {

/// Without VNNI, x86 saturates the sums of uint8 data times int8 weights, which no operator is
/// specified to do. The same weights as uint8 get a kernel that does not.
Model withoutSaturatingKernels(const Model &model);

/// Whether a node rounds an integer sum to levels, so that float arithmetic may take the next level
/// for a result on the border.
bool requantizes(const Node &node);
/// Those, and the nodes that quantize tensors of their own. Noise on their data misses such
/// borders.
bool roundsInside(const Node &node);

} // namespace opmend
