// Takes fused and quantized products and convolutions apart.
#pragma once

#include "core/rewrite/engine/rule.h"

namespace opmend {

Rules linearDecompositions();

} // namespace opmend
