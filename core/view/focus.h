// Picks the part of a graph to show around a selection.
#pragma once

#include "core/analysis/names.h"

#include <set>

namespace opmend {

enum class Focus { Neighbours, Neighbourhood, Ancestors, Descendants };

/// These nodes, and those around, before or after them and the place's tensor.
std::set<NodeId> nodesInFocus(const Model &model, std::set<NodeId> nodes, ValueId value,
                              Focus focus);

} // namespace opmend
