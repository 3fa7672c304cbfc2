// Pins, renames and frees the dimensions of a model's inputs.
#pragma once

#include "core/analysis/declaredshapes.h"
#include "core/base/result.h"
#include "core/model/edit.h"

namespace opmend {

/// Gives a dynamic dimension a size, or another name, wherever an input has it. `input[axis]`
/// names one axis alone.
Result<Edit> setDimension(const Model &model, const std::string &name, const Dim &size);
/// The same for any choice of axes, which the edit's label calls `name`.
Result<Edit> setAxes(const Model &model, const std::function<bool(const DynamicAxis &)> &isMeant,
                     const std::string &name, const Dim &size);

/// Sets one input's shape. Other inputs follow in the named dimensions that they share with it.
Result<Edit> setInputShape(const Model &model, const std::string &input, const Shape &shape);

} // namespace opmend
