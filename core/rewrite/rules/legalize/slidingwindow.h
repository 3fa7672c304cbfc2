// Reads the window of a convolution or pooling, whichever of its attributes are left out.
#pragma once

#include "core/rewrite/engine/builder.h"

namespace opmend {

/// Each list has an entry for each spatial axis.
struct SlidingWindow
{
    Ints kernel;
    Ints strides;
    Ints dilations;

    SlidingWindow(const Builder &b, const Node &node);

    size_t rank() const { return kernel.size(); }
    int64_t extent(size_t axis) const { return (kernel[axis] - 1) * dilations[axis] + 1; }
};

/// The operators that have one.
std::vector<std::string> slidingOperators();
/// Whether the pads follow from `auto_pad` or `output_shape`.
bool hasImpliedPads(const Node &node);
/// As the attribute `pads` would have them.
Ints padsOfWindow(const Builder &b, const Node &node);
/// Also removes the attributes that imply pads.
void setWindowPads(Node &node, const Ints &pads);

} // namespace opmend
