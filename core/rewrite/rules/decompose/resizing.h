// Builds Resize from Gathers with constant weights, or from a plainer Resize.
#pragma once

#include "core/rewrite/engine/rule.h"

namespace opmend {

Rules resizeDecompositions();

Values resizeByGathers(Builder &b, const Node &node);

/// A Resize with these modes, no antialiasing and no aspect ratio to keep, if that reads the same
/// entries with the same weights. Otherwise nothing.
Values resizeInModes(Builder &b, const Node &node, const std::string &coordinates,
                     const std::string &rounding);

} // namespace opmend
