// Follows a quantized tensor between the node that quantizes it and those that dequantize it.
#pragma once

#include "core/rewrite/engine/rule.h"

namespace opmend {

/// Also those of com.microsoft, which take more types at old opsets.
bool isQuantizeNode(const Node &node);
bool isDequantizeNode(const Node &node);
/// Whether each element of the results is one of the first input, whatever their scale and offset.
bool passesLevelsOn(const Node &node);

/// For a Pass: whether the finding is on a Q or DQ, or on a node between the two.
bool concernsQuantization(const Diagnosis &diagnosis, const Finding &finding);
/// The quantized tensors that such a node reads or gives.
Values quantizedOperands(const Diagnosis &diagnosis, const Node &node);

} // namespace opmend
