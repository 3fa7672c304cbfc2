// Holds the values that a toolchain has computed against ONNX Runtime's.
#pragma once

#include "answer.h"
#include "core/runtime/process/runner.h"

namespace opmend {

/// `values` are by the names of outputs. One that a rounding step of the inputs moves by much is
/// not compared, nor is anything if ONNX Runtime cannot run the model.
void checkValues(Answer &answer, const Model &model, const Tensors &inputs, const Tensors &values,
                 bool isFloat16, Runner &runner);

} // namespace opmend
