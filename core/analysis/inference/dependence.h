// Tells whether a value follows from constants, from shapes or from data.
#pragma once

#include "core/analysis/analysis.h"

namespace opmend {

/// What one output of a node depends on, given its own fact and all about the values it reads.
Dependence outputDependence(const Model &model, const Analysis &analysis, NodeId id,
                            const Fact &output);

} // namespace opmend
