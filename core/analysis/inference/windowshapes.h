// The geometry of convolutions and poolings.
#pragma once

#include "fact.h"

namespace opmend {

struct WindowAxis
{
    Dim extent; ///< Of the dilated kernel.
    int64_t stride = 1;
    Dim padBefore = 0;
    Dim padAfter = 0;
};

/// Along one spatial axis, of a node whose input has a known rank.
WindowAxis windowAxis(const NodeFacts &facts, size_t spatial);
bool padsToSame(const Node &node);

} // namespace opmend
