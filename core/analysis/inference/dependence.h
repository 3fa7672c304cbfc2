// Tells whether a value follows from constants, from shapes or from data.
#pragma once

#include "core/analysis/analysis.h"

namespace opmend {

/// What a node's results depend on, given all about the values it reads; nothing if two runs on
/// the same values may differ.
std::optional<Dependence> nodeDependence(const Model &model, const Analysis &analysis, NodeId id);
/// The same for one of its outputs, whose own fact may show that it needs less.
Dependence outputDependence(const std::optional<Dependence> &ofNode, const Fact &output);

} // namespace opmend
