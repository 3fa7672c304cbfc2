// Loads a model from a file or from memory.
#pragma once

#include "core/base/result.h"
#include "core/model/model.h"

namespace opmend {

/// Leaves all but small tensors on disk. A model that breaks ONNX's rules loads too.
Result<Model> loadModel(const QString &path);
/// For a look at a file that is no input, such as one that is about to be replaced.
Result<Model> peekAtModel(const QString &path);
/// From the bytes of a model file; external data counts as missing.
Result<Model> decodeModel(std::string_view bytes);

} // namespace opmend
