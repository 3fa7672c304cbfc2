// The operators for which each element of the result comes from the elements at its own position.
#pragma once

#include "core/model/graph.h"

#include <set>

namespace opmend {

const std::set<std::string> &elementwiseOperators();
bool worksElementwise(const Node &node);
/// Whether all its inputs broadcast against each other.
bool isBroadcasting(const Node &node);

} // namespace opmend
