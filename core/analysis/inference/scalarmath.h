// Arithmetic on single elements, which may be expressions over dimensions.
#pragma once

#include "fact.h"

namespace opmend {

/// One element of an elementwise operator's result; unknown where it cannot be told exactly.
/// `type` is that of the operands.
Scalar applyUnary(std::string_view op, const Scalar &x, ElementType type);
Scalar applyBinary(std::string_view op, const Scalar &a, const Scalar &b, ElementType type);
Scalar castScalar(const Scalar &x, ElementType to);

} // namespace opmend
