// Pins, renames and frees the dimensions of a model's inputs.
#pragma once

#include "core/base/result.h"
#include "core/model/edit.h"

namespace opmend {

/// Gives a dynamic dimension a size, or another name, wherever an input has it.
Result<Edit> setDimension(const Model &model, const std::string &name, const Dim &size);

/// Sets one input's shape. Other inputs follow in the named dimensions that they share with it.
Result<Edit> setInputShape(const Model &model, const std::string &input, const Shape &shape);

} // namespace opmend
