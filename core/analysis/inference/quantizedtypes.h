// The output types of ONNX Runtime's own quantized operators.
#pragma once

#include "fact.h"

namespace opmend {

/// For a node of com.microsoft; empty if it is none of those.
std::vector<ValueType> quantizedTypes(const NodeFacts &facts);

} // namespace opmend
