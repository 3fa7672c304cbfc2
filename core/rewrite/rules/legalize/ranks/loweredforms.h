// What each operator does, written for operands with fewer axes.
#pragma once

#include "core/rewrite/engine/builder.h"

namespace opmend {

/// Those that `withAtMostRank` covers.
std::vector<std::string> operatorsWithLowerForms();
/// Whether each element of the result comes from the elements at its position alone.
bool worksByElement(const Node &node);
/// How many leading inputs of such a node broadcast. Any others are scalars.
size_t broadcastInputCount(const Node &node);

/// The node on tensors of rank `most` or less, between Reshapes.
Values withAtMostRank(Builder &b, const Node &node, size_t most);

} // namespace opmend
