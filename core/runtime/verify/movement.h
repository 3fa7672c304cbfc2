// Tells whether a change can depend on the values that pass through it.
#pragma once

#include "modelpair.h"

namespace opmend {

/// Whether all that has changed is arithmetic on shapes and constants, and where elements are put.
/// Ordinary values, which are all different, show a fault there best.
bool onlyMovesData(const ModelPair &pair);

} // namespace opmend
