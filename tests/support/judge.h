// Compares two models without any of verification's own inputs or measures.
#pragma once

#include "core/model/model.h"

#include <QString>

namespace opmend {

inline constexpr auto judgedEndless = "it does not end";

/// Runs both with each dynamic dimension at 0 to 3, on quarters from -4 to 4. Gives the first
/// difference beyond a thousandth, or nothing.
QString judgedDifference(const Model &original, const Model &edited, uint32_t seed);

} // namespace opmend
