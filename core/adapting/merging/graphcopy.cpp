#include "graphcopy.h"

#include "core/model/queries.h"

namespace opmend {

namespace {

struct GraphCopier
{
    Transaction &edit;
    const Model &source;
    std::map<ValueId, ValueId> &values;
    std::map<GraphId, GraphId> graphs;

    ValueId copyOf(ValueId id)
    {
        if (!id)
            return {};
        const auto [entry, isNew] = values.try_emplace(id);
        if (isNew) {
            const Value &value = source.value(id);
            entry->second = edit.addValue(graphs.at(value.graph), edit.uniqueName(value.name));
            if (value.initializer)
                edit.setInitializer(entry->second, value.initializer);
        }
        return entry->second;
    }

    void copyContent(GraphId from, GraphId to)
    {
        graphs[from] = to;
        for (const auto side : {&Graph::outputs, &Graph::inputs}) {
            for (const Declaration &each : source.graph(from).*side)
                copyOf(each.value);
        }
        for (const NodeId id : runningOrder(source, from).nodes) {
            Node node = source.node(id);
            node.name = node.name.empty() ? "" : edit.uniqueName(node.name);
            for (auto *side : {&node.inputs, &node.outputs})
                std::ranges::transform(*side, side->begin(),
                                       [&](ValueId each) { return copyOf(each); });
            for (Attribute &attribute : node.attributes) {
                for (GraphId &subgraph : attribute.items<GraphId>())
                    subgraph = copyOf(subgraph);
            }
            edit.insertNode(to, std::move(node));
        }
    }

    GraphId copyOf(GraphId id)
    {
        const Graph &graph = source.graph(id);
        const GraphId copy = edit.addGraph({.name = graph.name, .remainder = graph.remainder});
        copyContent(id, copy);
        for (Declaration input : graph.inputs) {
            input.value = copyOf(input.value);
            edit.addInput(copy, input);
        }
        for (Declaration output : graph.outputs) {
            output.value = copyOf(output.value);
            edit.addOutput(copy, output);
        }
        return copy;
    }
};

} // namespace

void copyMainGraph(Transaction &edit, const Model &source, std::map<ValueId, ValueId> &values)
{
    GraphCopier{edit, source, values}.copyContent(source.mainGraph(), edit.model().mainGraph());
}

} // namespace opmend
