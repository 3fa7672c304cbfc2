// How the operators that quantize and cast have changed from opset to opset.
#pragma once

#include "operatorchanges.h"

namespace opmend {

std::vector<OperatorChange> quantizationChanges();

} // namespace opmend
