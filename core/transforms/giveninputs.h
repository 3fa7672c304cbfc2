// Turns an input into a constant.
#pragma once

#include "core/base/result.h"
#include "core/model/edit.h"

namespace opmend {

/// The main graph's input tensor of that name, or an error that lists those that there are.
Result<Declaration> inputNamed(const Model &model, const std::string &name);

/// One number stands for a tensor that is full of it. Other inputs follow in the named dimensions
/// that they share with this one.
Result<Edit> setInputValue(const Model &model, const Declaration &input, const TensorPtr &value);

} // namespace opmend
