// Cuts a graph into bands that are small enough to lay out quickly.
#pragma once

#include "layout.h"

namespace opmend {

/// The first box of each band: every 60 to 180 boxes, where the fewest signals cross.
std::vector<int> bandStarts(const LayoutInput &input);

} // namespace opmend
