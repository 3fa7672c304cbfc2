// Encodes a model as ONNX Runtime's child takes it.
#pragma once

#include "core/base/result.h"
#include "core/model/model.h"

namespace opmend {

/// Large weights stay on disk, named by their path from the root. Fails on data that Opmend has not
/// opened itself, which the runtime would otherwise look for outside the model's folder.
Result<std::string> encodeForRuntime(const Model &model);

} // namespace opmend
