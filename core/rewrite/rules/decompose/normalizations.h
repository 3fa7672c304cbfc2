// Builds normalizations from ReduceMean and arithmetic.
#pragma once

#include "core/rewrite/engine/rule.h"

namespace opmend {

Rules normalizationDecompositions();

} // namespace opmend
