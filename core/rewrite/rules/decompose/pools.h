// Builds poolings from a Conv, or from Slices and Max.
#pragma once

#include "core/rewrite/engine/rule.h"

namespace opmend {

Rules poolDecompositions();

/// The same pooling, with pads in place of `ceil_mode`.
Values poolWithoutCeil(Builder &b, const Node &node);

} // namespace opmend
