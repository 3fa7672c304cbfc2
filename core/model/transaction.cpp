#include "transaction.h"

#include "core/base/selfchecks.h"
#include "invariants.h"
#include "nodeediting.h"

#include <algorithm>
#include <atomic>
#include <utility>

namespace opmend {

Transaction::Transaction(Model model)
    : m_before(model)
    , m_model(std::move(model))
{}

GraphId Transaction::addGraph(Graph graph)
{
    const GraphId id = m_model.m_graphs.append(std::move(graph));
    m_model.indexFunction(id);
    return id;
}

void Transaction::removeFunction(GraphId body)
{
    clearGraph(body);
    m_model.m_graphs.edit(body).function.reset();
    std::erase(header().functions, body);
}

void Transaction::setImports(GraphId root, Opsets opsets)
{
    if (m_model.graph(root).function)
        m_model.m_graphs.edit(root).function->opsets = std::move(opsets);
    else
        header().opsets = std::move(opsets);
}

ValueId Transaction::addValue(GraphId graph, std::string name)
{
    return m_model.m_values.append({.name = std::move(name), .graph = graph});
}

void Transaction::renameValue(ValueId id, std::string name)
{
    if (m_hasAllNames)
        m_names.insert(name);
    m_model.m_values.edit(id).name = std::move(name);
}

bool Transaction::claimName(const std::string &name)
{
    // For the few names of a hand edit, searching is cheaper than indexing.
    constexpr size_t mostSearches = 12;
    if (!m_names.insert(name).second)
        return false;
    if (m_hasAllNames)
        return true;
    m_hasAllNames = m_names.size() > mostSearches;
    bool isFree = true;
    const auto meet = [&](const std::string &taken) {
        isFree = isFree && taken != name;
        if (m_hasAllNames)
            m_names.insert(taken);
    };
    for (const NodeId id : m_model.allNodes())
        meet(m_model.node(id).name);
    for (const ValueId id : m_model.allValues())
        meet(m_model.value(id).name);
    return isFree;
}

std::string Transaction::uniqueName(const std::string &wanted)
{
    std::string name = wanted;
    // Large steps find a free number at once, also when thousands of nodes want the same name.
    constexpr size_t mostSmallSteps = 16;
    size_t number = 1;
    while (name.empty() || !claimName(name)) {
        name = wanted + "_" + std::to_string(number);
        number = number < mostSmallSteps ? number + 1 : number * 2 + m_names.size();
    }
    return name;
}

void Transaction::addInput(GraphId graph, Declaration input)
{
    m_model.m_values.edit(input.value).isInput = true;
    m_model.m_graphs.edit(graph).inputs.push_back(std::move(input));
}

void Transaction::removeInput(ValueId id)
{
    Value &value = m_model.m_values.edit(id);
    value.isInput = false;
    m_possibleOrphans.push_back(id);
    std::erase_if(m_model.m_graphs.edit(value.graph).inputs,
                  [id](const Declaration &input) { return input.value == id; });
}

void Transaction::addOutput(GraphId graph, Declaration output)
{
    m_model.m_values.edit(output.value).outputOf.push_back(graph);
    m_model.m_graphs.edit(graph).outputs.push_back(std::move(output));
}

void Transaction::addValueInfo(GraphId graph, Declaration info)
{
    m_model.m_graphs.edit(graph).valueInfo.push_back(std::move(info));
}

void Transaction::retype(GraphId graph, const std::function<void(ValueId, ValueType &)> &change)
{
    Graph &edited = m_model.m_graphs.edit(graph);
    for (auto *list : {&edited.inputs, &edited.outputs, &edited.valueInfo}) {
        for (Declaration &each : *list) {
            const std::string before = each.type.text();
            change(each.value, each.type);
            if (each.type.text() != before)
                each.storedType.reset();
        }
    }
}

void Transaction::removeValueInfo(GraphId graph,
                                  const std::function<bool(const Declaration &)> &isObsolete)
{
    std::erase_if(m_model.m_graphs.edit(graph).valueInfo, isObsolete);
}

void Transaction::clearOutputs(GraphId graph)
{
    for (const Declaration &output : std::exchange(m_model.m_graphs.edit(graph).outputs, {})) {
        std::erase(m_model.m_values.edit(output.value).outputOf, graph);
        m_possibleOrphans.push_back(output.value);
    }
}

void Transaction::setInputs(GraphId graph, const std::vector<Declaration> &inputs)
{
    for (const Declaration &input : std::exchange(m_model.m_graphs.edit(graph).inputs, {})) {
        m_model.m_values.edit(input.value).isInput = false;
        m_possibleOrphans.push_back(input.value);
    }
    for (const Declaration &input : inputs)
        addInput(graph, input);
}

void Transaction::setOutputs(GraphId graph, const std::vector<Declaration> &outputs)
{
    clearOutputs(graph);
    for (const Declaration &output : outputs)
        addOutput(graph, output);
}

void Transaction::renameGraph(GraphId graph, std::string name)
{
    m_model.m_graphs.edit(graph).name = std::move(name);
    m_model.indexFunction(graph);
}

void Transaction::setInitializer(ValueId id, TensorPtr tensor)
{
    Value &value = m_model.m_values.edit(id);
    if (tensor && !value.initializer && !m_clearedInitializers.contains(id))
        m_model.m_graphs.edit(value.graph).initializers.push_back(id);
    if (!tensor && value.initializer) {
        m_clearedInitializers.insert(id);
        m_possibleOrphans.push_back(id);
    }
    value.initializer = std::move(tensor);
}

NodeId Transaction::insertNode(GraphId graph, Node node, NodeId successor)
{
    node.graph = graph;
    const NodeId id = m_model.m_nodes.append(std::move(node));
    const Node &added = m_model.node(id);
    for (uint32_t i = 0; i < added.inputs.size(); ++i) {
        if (added.inputs[i])
            m_model.m_values.edit(added.inputs[i]).uses.push_back({id, i});
    }
    for (const ValueId output : added.outputs) {
        if (output)
            m_model.m_values.edit(output).producer = id;
    }
    for (const GraphId subgraph : added.subgraphs())
        m_model.m_graphs.edit(subgraph).owner = id;
    link(id, successor);
    return id;
}

void Transaction::removeNode(NodeId id)
{
    unlink(id);
    Node &node = m_model.m_nodes.edit(id);
    for (const GraphId subgraph : node.subgraphs())
        clearGraph(subgraph);
    for (uint32_t i = 0; i < node.inputs.size(); ++i)
        dropUse(node.inputs[i], {id, i});
    for (const ValueId output : node.outputs) {
        if (output && m_model.value(output).producer == id) {
            m_model.m_values.edit(output).producer = {};
            m_possibleOrphans.push_back(output);
        }
    }
    node.graph = {};
    m_touched.insert(id);
}

void Transaction::move(NodeId id, NodeId successor)
{
    unlink(id);
    link(id, successor);
}

void Transaction::updateNode(NodeId id, const Node &node)
{
    const Node former = m_model.node(id);
    for (const GraphId subgraph : former.subgraphs()) {
        if (std::ranges::count(node.subgraphs(), subgraph) == 0) {
            clearGraph(subgraph);
            m_model.m_graphs.edit(subgraph).owner = {};
        }
    }
    for (size_t i = 0; i < std::max(former.inputs.size(), node.inputs.size()); ++i)
        setInput(id, i, node.input(i));
    for (size_t i = 0; i < former.outputs.size(); ++i)
        setOutput(id, i, {});
    m_model.m_nodes.edit(id).outputs.resize(node.outputs.size());
    for (size_t i = 0; i < node.outputs.size(); ++i)
        setOutput(id, i, node.outputs[i]);

    Node &updated = m_model.m_nodes.edit(id);
    updated.inputs.resize(node.inputs.size());
    updated.name = node.name;
    updated.op = node.op;
    updated.domain = node.domain;
    updated.overload = node.overload;
    updated.attributes = node.attributes;
    m_touched.insert(id);
}

void Transaction::setInput(NodeId id, size_t index, ValueId value)
{
    std::vector<ValueId> &inputs = m_model.m_nodes.edit(id).inputs;
    inputs.resize(std::max(inputs.size(), index + 1));
    const Use use{id, uint32_t(index)};
    dropUse(std::exchange(inputs[index], value), use);
    if (value)
        m_model.m_values.edit(value).uses.push_back(use);
    m_touched.insert(id);
}

void Transaction::setOutput(NodeId id, size_t index, ValueId value)
{
    if (const ValueId former = std::exchange(m_model.m_nodes.edit(id).outputs.at(index), value)) {
        m_model.m_values.edit(former).producer = {};
        m_possibleOrphans.push_back(former);
    }
    if (value)
        m_model.m_values.edit(value).producer = id;
    m_touched.insert(id);
}

void Transaction::replaceUses(ValueId from, ValueId to)
{
    for (const Use &use : std::exchange(m_model.m_values.edit(from).uses, {})) {
        m_model.m_nodes.edit(use.node).inputs[use.input] = to;
        m_model.m_values.edit(to).uses.push_back(use);
        m_touched.insert(use.node);
    }
    m_possibleOrphans.push_back(from);
}

void Transaction::renameNode(NodeId id, std::string name)
{
    m_model.m_nodes.edit(id).name = std::move(name);
    m_touched.insert(id);
}

void Transaction::setAttribute(NodeId id, Attribute attribute)
{
    opmend::setAttribute(m_model.m_nodes.edit(id), std::move(attribute));
    m_touched.insert(id);
}

void Transaction::editRemainders(const std::function<void(Message, Remainder &)> &change)
{
    for (const NodeId id : m_model.allNodes())
        change(Message::Node, m_model.m_nodes.edit(id).remainder);
    for (const GraphId id : m_model.allGraphs()) {
        Graph &graph = m_model.m_graphs.edit(id);
        change(graph.function ? Message::Function : Message::Graph, graph.remainder);
        for (auto *list : {&graph.inputs, &graph.outputs, &graph.valueInfo}) {
            for (Declaration &each : *list)
                change(Message::Declaration, each.remainder);
        }
        for (const ValueId value : graph.initializers) {
            if (TensorPtr &tensor = m_model.m_values.edit(value).initializer) {
                auto copy = std::make_shared<Tensor>(*tensor);
                change(Message::Tensor, copy->remainder);
                tensor = std::move(copy);
            }
        }
    }
}

Patch Transaction::commit(QString label) &&
{
    static std::atomic_uint64_t revisions = 0;
    m_model.m_revision = ++revisions;
    dropOrphans();
    if (hasSelfChecks()) {
        if (const QStringList broken = brokenInvariants(m_model); !broken.isEmpty())
            reportBug("A commit has broken the graph: " + broken.join("; "));
    }
    Patch patch{.label = std::move(label)};
    for (const NodeId id : m_touched) {
        if (!m_before.contains(id))
            continue;
        if (m_model.contains(id))
            patch.changed.push_back(id);
        else
            patch.removed.push_back(id);
    }
    for (auto index = uint32_t(m_before.m_nodes.size()); index < m_model.m_nodes.size(); ++index) {
        if (m_model.contains(NodeId{index}))
            patch.added.push_back({index});
    }
    patch.before = std::move(m_before);
    patch.after = std::move(m_model);
    return patch;
}

void Transaction::link(NodeId id, NodeId successor)
{
    Node &node = m_model.m_nodes.edit(id);
    Graph &graph = m_model.m_graphs.edit(node.graph);
    node.next = successor;
    NodeId &backLink = successor ? m_model.m_nodes.edit(successor).previous : graph.last;
    node.previous = std::exchange(backLink, id);
    NodeId &forwardLink = node.previous ? m_model.m_nodes.edit(node.previous).next : graph.first;
    forwardLink = id;
    ++graph.nodeCount;
}

void Transaction::unlink(NodeId id)
{
    const Node &node = m_model.m_nodes.edit(id);
    Graph &graph = m_model.m_graphs.edit(node.graph);
    NodeId &forwardLink = node.previous ? m_model.m_nodes.edit(node.previous).next : graph.first;
    forwardLink = node.next;
    NodeId &backLink = node.next ? m_model.m_nodes.edit(node.next).previous : graph.last;
    backLink = node.previous;
    --graph.nodeCount;
}

void Transaction::dropUse(ValueId value, Use use)
{
    if (!value)
        return;
    m_possibleOrphans.push_back(value);
    // From both ends, since rewrites remove the oldest readers and dry runs the newest.
    std::vector<Use> &uses = m_model.m_values.edit(value).uses;
    for (size_t step = 0; step < uses.size(); ++step) {
        const size_t position = step % 2 == 0 ? uses.size() - 1 - step / 2 : step / 2;
        if (uses[position] == use) {
            uses.erase(uses.begin() + ptrdiff_t(position));
            return;
        }
    }
}

void Transaction::clearGraph(GraphId id)
{
    for (const NodeId node : m_model.nodes(id))
        removeNode(node);
    clearOutputs(id);
    setInputs(id, {});
    for (const ValueId initializer : m_model.initializers(id))
        setInitializer(initializer, nullptr);
}

void Transaction::dropOrphans()
{
    std::set<GraphId> graphs;
    for (const ValueId id : m_possibleOrphans) {
        const Value &value = m_model.value(id);
        if (!value.graph)
            continue;
        graphs.insert(value.graph);
        if (!value.isDefined() && !value.isUsed())
            m_model.m_values.edit(id).graph = {};
    }
    for (const GraphId id : graphs) {
        Graph &graph = m_model.m_graphs.edit(id);
        std::erase_if(graph.initializers,
                      [this](ValueId value) { return !m_model.value(value).initializer; });
        std::erase_if(graph.valueInfo,
                      [this](const Declaration &info) { return !m_model.contains(info.value); });
    }
}

} // namespace opmend
