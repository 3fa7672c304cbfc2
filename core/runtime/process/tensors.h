// The tensors that go into a run, or come out of it.
#pragma once

#include "core/model/tensor.h"

#include <map>

namespace opmend {

/// By name; all held in memory. An element of a sequence is `name[index]`.
using Tensors = std::map<std::string, TensorPtr>;

/// The tensor of that name, or else the elements of that sequence.
std::vector<const Tensors::value_type *> tensorsUnder(const Tensors &tensors,
                                                      const std::string &name);

/// Bit for bit, with the type and shape.
bool holdSameElements(const Tensor &a, const Tensor &b);

} // namespace opmend
