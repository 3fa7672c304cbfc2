// Builds the operators that sample an image at computed places.
#pragma once

#include "core/rewrite/engine/rule.h"

namespace opmend {

Rules samplingDecompositions();

} // namespace opmend
