// Finds the sizes that a model's weights force on its dynamic dimensions.
#pragma once

#include "core/analysis/analysis.h"

namespace opmend {

/// Dimensions that are declared dynamic although weights fix them, such as an image's channels.
DimSizes forcedSizes(const Model &model, const Analysis &analysis);

} // namespace opmend
