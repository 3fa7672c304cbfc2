// Builds ONNX Runtime's fused attention operators from MatMul and Softmax.
#pragma once

#include "core/rewrite/engine/rule.h"

namespace opmend {

Rules attentionDecompositions();

} // namespace opmend
