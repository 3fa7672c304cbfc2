// Finds the constants whose numbered copies would take the name of another tensor.
#pragma once

#include "core/analysis/analysis.h"

namespace opmend {

/// An importer that gives each reader of a constant `k` a copy may call them `k_1`, `k_2` and so
/// on. These are the constants for which one of those names is taken.
Values constantsWithNamesakes(const Model &model, const Analysis &analysis);

} // namespace opmend
