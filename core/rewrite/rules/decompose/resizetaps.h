// Which entries a Resize of static axes reads for each one that it writes.
#pragma once

#include "core/rewrite/engine/builder.h"

namespace opmend {

struct ResizeAxis
{
    int64_t axis = 0;
    int64_t from = 0;
    int64_t to = 0;
    float scale = 1;
};

/// The weight of each position that is read. None is 0.
using Taps = std::map<int64_t, double>;

/// Those that change.
std::vector<ResizeAxis> resizedAxes(const Builder &b, const Node &resize);
/// For each position along the result. Only the node's attributes count.
std::vector<Taps> resizeTaps(const Node &resize, const ResizeAxis &axis);

} // namespace opmend
