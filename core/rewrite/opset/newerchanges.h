// The operators and forms that have come after the opset that rules are written for.
#pragma once

#include "operatorchanges.h"

namespace opmend {

std::vector<OperatorChange> newerChanges();

} // namespace opmend
