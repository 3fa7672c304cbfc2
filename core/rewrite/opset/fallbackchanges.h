// The changes that gave operators more types and modes, which older opsets build from other nodes.
#pragma once

#include "operatorchanges.h"

namespace opmend {

std::vector<OperatorChange> fallbackChanges();

} // namespace opmend
