// Checks a model against those rules of ONNX that go beyond a single node.
#pragma once

#include "core/analysis/analysis.h"

namespace opmend {

/// The header, node order, names, wiring and stored tensors.
Findings checkStructure(const Model &model);
/// Graph inputs, outputs and `value_info`, held against the facts.
Findings checkDeclarations(const Model &model, const Analysis &analysis);

} // namespace opmend
