// Computes now what follows from constants and fixed shapes alone.
#pragma once

#include "core/rewrite/engine/rule.h"

namespace opmend {

struct FoldingRequest
{
    /// If given, only these values are folded, whatever that adds to the file.
    std::optional<std::set<ValueId>> wanted;
    Cancellation cancellation;
};

/// Has ONNX Runtime compute, in one batch, what follows from stored tensors alone.
void foldByRunning(Rewriter &rewriter, const FoldingRequest &request = {});

/// What `foldByRunning` counts.
ChangeKind constantFolding();

/// Replaces a node whose results the analysis already knows as numbers.
const Rule &shapeArithmeticRule();

} // namespace opmend
