// Builds ONNX's own Attention from MatMul and Softmax.
#pragma once

#include "core/rewrite/engine/rule.h"

namespace opmend {

Rules standardAttentionDecompositions();

} // namespace opmend
