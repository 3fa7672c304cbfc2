#include "invariants.h"

#include "core/base/text.h"

#include <algorithm>

namespace opmend {
namespace {

class InvariantCheck
{
public:
    explicit InvariantCheck(const Model &model)
        : m_model(model)
        , m_reads(model.valueMap<size_t>())
    {}

    QStringList run() &&
    {
        for (const GraphId id : m_model.allGraphs())
            checkGraph(id);
        for (const NodeId id : m_model.allNodes())
            checkNode(id);
        for (const ValueId id : m_model.allValues())
            checkValue(id);
        return std::move(m_broken);
    }

private:
    void expect(bool holds, const std::string &name, const char *otherwise)
    {
        if (!holds)
            m_broken += QString("“%1” %2").arg(display(name), otherwise);
    }

    void checkGraph(GraphId id)
    {
        const Graph &graph = m_model.graph(id);
        size_t count = 0;
        NodeId previous;
        for (NodeId node = graph.first; node && count <= graph.nodeCount; ++count) {
            expect(m_model.node(node).graph == id && m_model.node(node).previous == previous,
                   m_model.node(node).name, "is linked wrongly");
            previous = std::exchange(node, m_model.node(node).next);
        }
        expect(count == graph.nodeCount && previous == graph.last, graph.name,
               "miscounts its nodes");
        for (const Declaration &input : graph.inputs)
            expect(m_model.contains(input.value), graph.name, "has an input that is gone");
        for (const Declaration &output : graph.outputs) {
            expect(m_model.contains(output.value)
                       && std::ranges::count(m_model.value(output.value).outputOf, id) > 0,
                   graph.name, "has an output that is gone, or does not know it");
        }
        for (const ValueId value : graph.initializers) {
            expect(m_model.contains(value) && m_model.value(value).initializer, graph.name,
                   "lists an initializer that is gone");
        }
    }

    void checkNode(NodeId id)
    {
        const Node &node = m_model.node(id);
        for (const ValueId input : node.inputs) {
            expect(!input || m_model.contains(input), node.name, "reads a value that is gone");
            if (input)
                ++m_reads[input];
        }
        for (const ValueId output : node.outputs) {
            expect(!output || (m_model.contains(output) && m_model.value(output).producer == id),
                   node.name, "is not the producer of its output");
        }
        for (const GraphId subgraph : node.subgraphs())
            expect(m_model.graph(subgraph).owner == id, node.name, "does not own its subgraph");
    }

    void checkValue(ValueId id)
    {
        const Value &value = m_model.value(id);
        const auto isTrue = [&](const Use &use) {
            return m_model.contains(use.node) && m_model.node(use.node).input(use.input) == id;
        };
        expect(value.uses.size() == m_reads.at(id) && std::ranges::all_of(value.uses, isTrue),
               value.name, "lists other uses than it has");
        if (value.producer) {
            expect(m_model.contains(value.producer)
                       && std::ranges::count(m_model.node(value.producer).outputs, id) > 0,
                   value.name, "names a producer that does not give it");
        }
    }

    const Model &m_model;
    IdMap<ValueId, size_t> m_reads;
    QStringList m_broken;
};

} // namespace

QStringList brokenInvariants(const Model &model)
{
    return InvariantCheck(model).run();
}

} // namespace opmend
