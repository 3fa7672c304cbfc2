#pragma once

#include "core/rewrite/engine/rewriter.h"

namespace opmend {

struct FoldingRequest
{
    /// If given, only these values are folded, whatever that adds to the file.
    std::optional<std::set<ValueId>> wanted;
    Cancellation cancellation;
};

/// Has ONNX Runtime compute, in one batch, what follows from stored tensors alone.
void foldByRunning(Rewriter &rewriter, const FoldingRequest &request = {});

/// A rule: replaces a node whose results the analysis already knows as numbers.
Values knownNumbers(Builder &b, const Node &node);

} // namespace opmend
