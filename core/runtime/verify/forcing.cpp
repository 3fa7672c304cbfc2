#include "forcing.h"

#include "core/io/elements.h"
#include "core/model/queries.h"
#include "core/model/transaction.h"

namespace opmend {

bool canBeForced(const Model &model, GraphId graph)
{
    const NodeId owner = graph ? model.graph(graph).owner : NodeId();
    return owner && (model.node(owner).is("If") || model.node(owner).is("Loop"));
}

Model withForced(const Model &model, const std::vector<GraphId> &graphs)
{
    Transaction edit(model);
    for (const GraphId graph : graphs) {
        const NodeId id = model.graph(graph).owner;
        const Node &owner = model.node(id);
        const auto give = [&](size_t input, ElementType element, bool value) {
            const ValueId constant = edit.addValue(owner.graph, edit.uniqueName("opmend forced"));
            edit.insertNode(
                owner.graph,
                {.op = "Constant",
                 .outputs = {constant},
                 .attributes = {{"value", numericTensor(element, {}, {double(value)})}}},
                id);
            edit.setInput(id, input, constant);
        };
        if (owner.is("If")) {
            give(0, ElementType::Bool, owner.attributeOr("then_branch", GraphId()) == graph);
        } else {
            give(0, ElementType::Int64, true);
            give(1, ElementType::Bool, true);
        }
    }
    return edit.model();
}

Model endingAt(const Model &model, const std::vector<NodeId> &nodes,
               const std::vector<ValueId> &outputs)
{
    std::vector<ValueId> results = outputs;
    for (const NodeId id : nodes)
        std::ranges::copy(model.node(id).outputs, std::back_inserter(results));
    const std::set<NodeId> needed = ancestorsOf(model, results);
    Transaction edit(model);
    edit.clearOutputs(model.mainGraph());
    for (const ValueId output : outputs)
        edit.addOutput(model.mainGraph(), {output});
    for (const NodeId id : model.nodes(model.mainGraph())) {
        if (!needed.contains(id))
            edit.removeNode(id);
    }
    return std::move(edit).commit({}).after;
}

} // namespace opmend
