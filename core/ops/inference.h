// Runs ONNX's own inference on a single node.
#pragma once

#include "core/base/result.h"
#include "core/model/finding.h"
#include "core/model/graph.h"

#include <functional>

namespace opmend {

struct Operand
{
    ValueType type; ///< Unknown for an input that is left out.
    TensorPtr data; ///< If it is a small constant; held in memory.
};

/// Gives a subgraph's output types for these input types.
using SubgraphInference =
    std::function<std::vector<ValueType>(GraphId, const std::vector<ValueType> &)>;

/// ONNX's own type and shape inference on one node that `fitsSchema`. The finding names no node.
tl::expected<std::vector<ValueType>, Finding> inferTypes(const Node &node, int64_t opset,
                                                         const std::vector<Operand> &operands,
                                                         const SubgraphInference &subgraphs = {});

} // namespace opmend
