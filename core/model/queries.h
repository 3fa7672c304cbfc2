// Questions about a model that need no inference: labels, constants, order and reach.
#pragma once

#include "core/base/result.h"
#include "model.h"

#include <set>

namespace opmend {

/// What a node goes by in files and JSON: its name or, if it has none, its first output's.
const std::string &nameOrOutput(const Model &model, NodeId id);
/// A node's name or, if it has none, its operator and first output.
QString nodeLabel(const Model &model, NodeId id);
/// The main graph's or function's name, or a subgraph's attribute.
QString graphLabel(const Model &model, GraphId id);

/// The tensor of an initializer that no caller can override, or of a Constant node.
TensorPtr storedTensor(const Model &model, ValueId id);
/// The same, or the default of an input.
TensorPtr heldTensor(const Model &model, ValueId id);
/// A Constant node's value, whichever attribute holds it.
TensorPtr constantTensor(const Node &node);

/// The attributes of a node in a function body, with references replaced by what `call` gives or
/// else by a default. One that has neither is left out.
std::vector<Attribute> resolvedAttributes(const Node &inner, const Node &call,
                                          const std::vector<Attribute> &defaults);

/// Whether a node is a standard operator whose attributes do not come from a function's caller.
bool isSelfContained(const Model &model, const Node &node);
/// In whatever domain.
bool isOpAmong(const Node &node, std::initializer_list<std::string_view> ops);

/// The inputs of the main graph that a caller must supply.
std::vector<Declaration> requiredInputs(const Model &model);

/// The node of `graph` that is `id` or has it inside a subgraph.
NodeId enclosingNode(const Model &model, NodeId id, GraphId graph);
/// A node's inputs, followed by the outer values that its subgraphs read.
std::vector<ValueId> valuesRead(const Model &model, NodeId id);

/// The nodes that these values depend on, or that depend on them, through subgraphs too.
std::set<NodeId> ancestorsOf(const Model &model, std::vector<ValueId> values);
std::set<NodeId> descendantsOf(const Model &model, std::vector<ValueId> values);

struct RunningOrder
{
    std::vector<NodeId> nodes; ///< File order, with producers pulled before their readers.
    std::vector<std::pair<NodeId, ValueId>> early;  ///< Listed before a value that they read.
    std::vector<std::pair<NodeId, ValueId>> cycles; ///< Read a value that depends on themselves.
};

RunningOrder runningOrder(const Model &model, GraphId graph);

/// Every initializer and attribute tensor, with its value or its node.
struct TensorSite
{
    TensorPtr tensor;
    ValueId value;
    NodeId node;
};

std::vector<TensorSite> allTensors(const Model &model);

} // namespace opmend
