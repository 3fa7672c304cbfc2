// ONNX's definitions of operators in terms of simpler ones.
#pragma once

#include "core/base/result.h"
#include "core/model/model.h"

namespace opmend {

/// A model whose first function is ONNX's definition of this node in simpler operators.
Result<Model> standardFunctionBody(const Node &node, int64_t opset,
                                   const std::vector<ValueType> &inputTypes);

} // namespace opmend
