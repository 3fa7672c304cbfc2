// The IR version that came with each opset, type and feature.
#pragma once

#include "core/model/model.h"

#include <functional>

namespace opmend {

/// The first that ONNX has released with all of these imports.
int64_t irVersionFor(const Opsets &imports);
int64_t irVersionFor(const ValueType &type);
int64_t irVersionForFunction(const Graph &body);

/// The oldest that has the model's types, tensors and functions. Imports and metadata do not count.
int64_t irVersionForContent(const Model &model, const std::function<ValueType(ValueId)> &typeOf);

} // namespace opmend
