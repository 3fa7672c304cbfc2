// The table of how operators have changed from opset to opset.
#pragma once

#include "core/rewrite/engine/builder.h"

namespace opmend {

/// Carries a node across the opset at which its operator changed form or meaning. It edits the
/// node, or else builds the whole result and returns that.
using Adapter = Values (*)(Builder &, Node &);

struct OperatorChange
{
    std::vector<std::string> ops;
    int64_t opset = 0; ///< The first with the new form.
    Adapter up = nullptr;
    Adapter down = nullptr;
    /// Whether the change touches a node at all. Without it, it touches every node of `ops`.
    bool (*concerns)(const Rewriter &, const Node &) = nullptr;
};

/// Makes an adapter of a function that only edits the node.
template<auto change>
Values editing(Builder &b, Node &node)
{
    change(b, node);
    return {};
}

/// By opset.
const std::vector<OperatorChange> &operatorChanges();

} // namespace opmend
