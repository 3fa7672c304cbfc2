// Draws the elements of one test input.
#pragma once

#include "integeruse.h"
#include "trial.h"

namespace opmend {

bool isMask(const std::string &inputName);

/// The same on every call and in every process. Null for a type that has no made-up values.
TensorPtr madeUpTensor(const std::string &name, ElementType element,
                       const std::vector<int64_t> &dims, const IntegerUse &use, const Trial &trial);

} // namespace opmend
