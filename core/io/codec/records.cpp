#include "records.h"

#include "core/model/transaction.h"

#include <unordered_map>

namespace opmend {
namespace {

class GraphLinker
{
public:
    GraphLinker(Transaction &edit, GraphRecord &record, GraphLinker *outer)
        : m_edit(edit)
        , m_record(record)
        , m_outer(outer)
        , m_graph(edit.addGraph(std::move(record.graph)))
        , m_values(record.nodes.size() + record.initializers.size())
    {}

    GraphId link()
    {
        for (DeclarationRecord &input : m_record.inputs) {
            input.declaration.value = define(input.name);
            m_edit.addInput(m_graph, std::move(input.declaration));
        }
        for (const TensorPtr &tensor : m_record.initializers) {
            const auto input = m_values.find(tensor->name);
            const bool isDefault =
                input != m_values.end() && !m_edit.model().value(input->second).initializer;
            m_edit.setInitializer(isDefault ? input->second : define(tensor->name), tensor);
        }
        for (NodeRecord &each : m_record.nodes) {
            for (const std::string &name : each.outputs)
                each.node.outputs.push_back(name.empty() ? ValueId() : define(name));
        }
        for (NodeRecord &each : m_record.nodes)
            linkNode(each);
        for (DeclarationRecord &output : m_record.outputs) {
            output.declaration.value = resolve(output.name);
            m_edit.addOutput(m_graph, std::move(output.declaration));
        }
        for (DeclarationRecord &info : m_record.valueInfo) {
            info.declaration.value = resolve(info.name);
            m_edit.addValueInfo(m_graph, std::move(info.declaration));
        }
        return m_graph;
    }

private:
    void linkNode(NodeRecord &record)
    {
        Node &node = record.node;
        for (const std::string &name : record.inputs)
            node.inputs.push_back(name.empty() ? ValueId() : resolve(name));
        for (Attribute &attribute : node.attributes) {
            for (GraphId &subgraph : attribute.items<GraphId>())
                subgraph = GraphLinker(m_edit, record.subgraphs[subgraph.index], this).link();
        }
        for (size_t i = 0; i < node.outputs.size(); ++i) {
            if (node.outputs[i])
                m_values[record.outputs[i]] = node.outputs[i];
        }
        m_edit.insertNode(m_graph, std::move(node));
    }

    ValueId define(const std::string &name)
    {
        const ValueId id = m_edit.addValue(m_graph, name);
        m_values.try_emplace(name, id);
        return id;
    }

    ValueId resolve(const std::string &name)
    {
        for (const GraphLinker *scope = this; scope; scope = scope->m_outer) {
            if (const auto found = scope->m_values.find(name); found != scope->m_values.end())
                return found->second;
        }
        return define(name);
    }

    Transaction &m_edit;
    GraphRecord &m_record;
    GraphLinker *m_outer;
    GraphId m_graph;
    std::unordered_map<std::string, ValueId> m_values;
};

} // namespace

Model link(ModelRecord record)
{
    Transaction edit;
    edit.header() = std::move(record.header);
    edit.header().mainGraph = GraphLinker(edit, *record.graph, nullptr).link();
    for (GraphRecord &function : record.functions)
        edit.header().functions.push_back(GraphLinker(edit, function, nullptr).link());
    return std::move(edit).commit({}).after;
}

} // namespace opmend
