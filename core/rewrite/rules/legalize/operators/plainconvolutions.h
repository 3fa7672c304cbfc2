// Builds convolutions of volumes, transposed ones and grouped ones from plainer ones.
#pragma once

#include "core/rewrite/engine/rule.h"

namespace opmend {

Rules plainConvolutionRules();

} // namespace opmend
