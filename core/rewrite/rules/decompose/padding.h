// Builds Pad from Slice, Gather and Concat.
#pragma once

#include "core/rewrite/engine/rule.h"

namespace opmend {

Rules paddingDecompositions();

/// The constant amounts of a Pad: those before each axis, and then those after.
Ints padsOfAllAxes(Builder &b, const Node &pad);
/// Takes off what negative pads do.
ValueId cropped(Builder &b, ValueId x, const Ints &pads);
/// The entry that a position outside an axis repeats, in any mode but "constant".
int64_t repeatedPosition(const std::string &mode, int64_t position, int64_t size);

Values padByConcat(Builder &b, const Node &node);

} // namespace opmend
