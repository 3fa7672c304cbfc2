// The operators and forms that have come after the opset that rules are written for.
#pragma once

#include "operatorchanges.h"

namespace opmend {

std::vector<OperatorChange> newerChanges();

/// Gives a remainder that has the dividend's sign that of the divisor instead.
ValueId flooredRemainder(Builder &b, ValueId truncated, ValueId divisor);

} // namespace opmend
