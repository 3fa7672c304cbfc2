// Converts between our tensors and ONNX Runtime's values.
#pragma once

#include "core/runtime/process/protocol.h"

#include <onnxruntime_cxx_api.h>

namespace opmend::worker {

Ort::Value toValue(const protocol::Tensor &tensor);
/// Appends the tensors that a value holds. Throws for one that Opmend has no form for.
void collect(const std::string &name, Ort::Value &value, std::vector<protocol::Tensor> &tensors);

} // namespace opmend::worker
