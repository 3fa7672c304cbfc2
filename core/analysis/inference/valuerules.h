// Follows the elements of small tensors through operators.
#pragma once

#include "fact.h"

namespace opmend {

/// The elements of a node's output, if that is small and follows from what is known.
std::optional<Scalars> outputValues(const NodeFacts &facts, const std::vector<ValueType> &outputs,
                                    size_t index);

} // namespace opmend
