// Changes the batch size, in the inputs and wherever the model has it baked in.
#pragma once

#include "core/base/result.h"
#include "core/model/edit.h"

namespace opmend {

/// `batch` is a named dimension, or another number.
Result<Edit> setBatch(const Model &model, const Dim &batch);

} // namespace opmend
