#include "queries.h"

#include <algorithm>
#include <unordered_map>

namespace opmend {
namespace {

void collectOuterReads(const Model &model, GraphId graph, std::vector<ValueId> &values)
{
    std::vector<ValueId> read;
    for (const NodeId id : model.nodes(graph))
        std::ranges::copy(valuesRead(model, id), std::back_inserter(read));
    for (const Declaration &output : model.graph(graph).outputs)
        read.push_back(output.value);
    std::erase_if(read, [&](ValueId id) { return model.value(id).graph == graph; });
    values.insert(values.end(), read.begin(), read.end());
}

} // namespace

const std::string &nameOrOutput(const Model &model, NodeId id)
{
    const Node &node = model.node(id);
    return node.name.empty() && node.output(0) ? model.value(node.output(0)).name : node.name;
}

QString nodeLabel(const Model &model, NodeId id)
{
    const Node &node = model.node(id);
    if (!node.name.empty())
        return display(node.name);
    if (!node.output(0))
        return display(node.op);
    return display(node.op + " → " + model.value(node.output(0)).name);
}

QString graphLabel(const Model &model, GraphId id)
{
    const Graph &graph = model.graph(id);
    if (graph.owner) {
        for (const Attribute &attribute : model.node(graph.owner).attributes) {
            if (std::ranges::count(attribute.items<GraphId>(), id) > 0)
                return nodeLabel(model, graph.owner) + ": " + display(attribute.name);
        }
    }
    return graph.name.empty() ? Tr::tr("main graph") : display(graph.name);
}

TensorPtr storedTensor(const Model &model, ValueId id)
{
    if (!id)
        return nullptr;
    const Value &value = model.value(id);
    if (value.producer)
        return constantTensor(model.node(value.producer));
    // Before IR 4 every initializer had to be listed as an input.
    const bool isOverridable =
        value.isInput && (model.header().irVersion >= 4 || value.graph != model.mainGraph());
    return isOverridable ? nullptr : value.initializer;
}

TensorPtr heldTensor(const Model &model, ValueId id)
{
    return id && model.value(id).initializer ? model.value(id).initializer
                                             : storedTensor(model, id);
}

TensorPtr constantTensor(const Node &node)
{
    if (!node.is("Constant") || node.attributes.size() != 1)
        return nullptr;
    const Attribute &attribute = node.attributes.front();
    if (const auto *tensor = attribute.as<TensorPtr>())
        return *tensor;
    if (const auto *integer = attribute.as<int64_t>())
        return makeTensor(ElementType::Int64, {}, std::vector{*integer});
    if (const auto *integers = attribute.as<Attribute::Ints>())
        return int64List(*integers);
    if (const auto *real = attribute.as<float>())
        return makeTensor(ElementType::Float, {}, std::vector{*real});
    if (const auto *reals = attribute.as<Attribute::Floats>())
        return makeTensor(ElementType::Float, {int64_t(reals->size())}, *reals);
    return nullptr;
}

std::vector<Attribute> resolvedAttributes(const Node &inner, const Node &call,
                                          const std::vector<Attribute> &defaults)
{
    std::vector<Attribute> resolved;
    for (const Attribute &attribute : inner.attributes) {
        const Attribute *source =
            attribute.reference.empty() ? &attribute : call.attribute(attribute.reference);
        const auto fallback = std::ranges::find(defaults, attribute.reference, &Attribute::name);
        if (source || fallback != defaults.end())
            resolved.emplace_back(source ? *source : *fallback).name = attribute.name;
    }
    return resolved;
}

bool isSelfContained(const Model &model, const Node &node)
{
    return isStandardDomain(node.domain) && !model.calledFunction(node)
           && std::ranges::all_of(node.attributes, &std::string::empty, &Attribute::reference);
}

std::vector<Declaration> requiredInputs(const Model &model)
{
    std::vector<Declaration> inputs = model.graph(model.mainGraph()).inputs;
    std::erase_if(inputs, [&](const Declaration &input) {
        return model.value(input.value).initializer != nullptr;
    });
    return inputs;
}

NodeId enclosingNode(const Model &model, NodeId id, GraphId graph)
{
    while (id && model.node(id).graph != graph)
        id = model.graph(model.node(id).graph).owner;
    return id;
}

std::vector<ValueId> valuesRead(const Model &model, NodeId id)
{
    std::vector<ValueId> values = model.node(id).inputs;
    std::erase(values, ValueId());
    std::vector<ValueId> outer;
    for (const GraphId subgraph : model.node(id).subgraphs())
        collectOuterReads(model, subgraph, outer);
    std::ranges::sort(outer);
    std::ranges::unique_copy(outer, std::back_inserter(values));
    return values;
}

std::set<NodeId> ancestorsOf(const Model &model, std::vector<ValueId> values)
{
    std::set<NodeId> nodes;
    while (!values.empty()) {
        const NodeId producer = values.back() ? model.value(values.back()).producer : NodeId();
        values.pop_back();
        if (producer && nodes.insert(producer).second)
            std::ranges::copy(valuesRead(model, producer), std::back_inserter(values));
    }
    return nodes;
}

std::set<NodeId> descendantsOf(const Model &model, std::vector<ValueId> values)
{
    std::set<NodeId> nodes;
    while (!values.empty()) {
        const ValueId id = values.back();
        values.pop_back();
        if (!id)
            continue;
        for (const Use &use : model.value(id).uses) {
            for (NodeId reader = use.node; reader && nodes.insert(reader).second;
                 reader = model.graph(model.node(reader).graph).owner)
                std::ranges::copy(model.node(reader).outputs, std::back_inserter(values));
        }
    }
    return nodes;
}

RunningOrder runningOrder(const Model &model, GraphId graph)
{
    enum class State { Waiting, Open, Placed };
    struct Entry
    {
        size_t position = 0;
        State state = State::Waiting;
    };
    struct Visit
    {
        NodeId node;
        std::vector<ValueId> reads;
        size_t next = 0;
    };

    const std::vector<NodeId> listed = model.nodes(graph);
    std::unordered_map<NodeId, Entry> entries(listed.size());
    for (size_t i = 0; i < listed.size(); ++i)
        entries[listed[i]].position = i;

    // An explicit stack, because a chain listed backwards is as deep as the model is long.
    RunningOrder order;
    std::vector<Visit> stack;
    const auto open = [&](NodeId id) {
        entries[id].state = State::Open;
        stack.push_back({id, valuesRead(model, id)});
    };
    for (const NodeId start : listed) {
        if (entries[start].state == State::Waiting)
            open(start);
        while (!stack.empty()) {
            Visit &visit = stack.back();
            if (visit.next == visit.reads.size()) {
                entries[visit.node].state = State::Placed;
                order.nodes.push_back(visit.node);
                stack.pop_back();
                continue;
            }
            const ValueId read = visit.reads[visit.next++];
            const auto producer = entries.find(model.value(read).producer);
            if (producer == entries.end())
                continue;
            if (producer->second.state == State::Open)
                order.cycles.emplace_back(visit.node, read);
            else if (producer->second.position > entries[visit.node].position)
                order.early.emplace_back(visit.node, read);
            if (producer->second.state == State::Waiting)
                open(producer->first);
        }
    }
    return order;
}

std::vector<TensorSite> allTensors(const Model &model)
{
    std::vector<TensorSite> sites;
    for (const GraphId graph : model.allGraphs()) {
        for (const ValueId id : model.initializers(graph))
            sites.push_back({model.value(id).initializer, id, {}});
    }
    for (const NodeId id : model.allNodes()) {
        for (const Attribute &attribute : model.node(id).attributes) {
            for (const TensorPtr &tensor : attribute.items<TensorPtr>())
                sites.push_back({tensor, {}, id});
        }
    }
    return sites;
}

bool isOpAmong(const Node &node, std::initializer_list<std::string_view> ops)
{
    return std::ranges::count(ops, node.op) > 0;
}

} // namespace opmend
