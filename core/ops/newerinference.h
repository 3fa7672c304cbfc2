// Infers types and shapes for the operator versions that the linked libonnx lacks.
#pragma once

#include "inference.h"

namespace opmend {

/// Empty if the older version's inference holds. Throws a Refusal if the operands do not fit.
std::vector<ValueType> newerOutputTypes(const Node &node, const std::vector<Operand> &operands);

} // namespace opmend
