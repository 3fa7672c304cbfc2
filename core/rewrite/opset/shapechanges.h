// How the rules for shapes, broadcasting and padding have changed from opset to opset.
#pragma once

#include "operatorchanges.h"

namespace opmend {

std::vector<OperatorChange> shapeChanges();

} // namespace opmend
