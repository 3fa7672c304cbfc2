// Builds the operators that write to given places from those that read.
#pragma once

#include "core/rewrite/engine/rule.h"

namespace opmend {

Rules scatterDecompositions();

/// For ScatterND and ScatterElements, with any reduction.
Values scatterByReading(Builder &b, const Node &node);

} // namespace opmend
