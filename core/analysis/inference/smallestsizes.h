// Finds the dynamic dimensions that cannot be empty, because the model would not run.
#pragma once

#include "core/analysis/analysis.h"

namespace opmend {

/// For each such dimension, a size below which a node fails that every run needs.
DimSizes smallestSizesOf(const Model &model, const Analysis &analysis);

} // namespace opmend
