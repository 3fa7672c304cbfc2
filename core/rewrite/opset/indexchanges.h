// Axes and indices count from the back only from opset 11 on.
#pragma once

#include "operatorchanges.h"

namespace opmend {

std::vector<OperatorChange> indexChanges();

/// For the attributes `axis` and `axes`.
void countAxesFromFront(Builder &b, Node &node);

} // namespace opmend
