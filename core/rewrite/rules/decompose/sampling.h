// Builds GridSample from Gather.
#pragma once

#include "core/rewrite/engine/rule.h"

namespace opmend {

Rules samplingDecompositions();

} // namespace opmend
