#include "probes.h"

#include "core/io/elements.h"
#include "core/model/nodeediting.h"
#include "core/model/transaction.h"

#include <unordered_map>

namespace opmend {
namespace {

/// A flat tensor on its way out.
struct Probe
{
    ValueId value;
    ElementType element;
    std::string key;
    std::string calls;
    bool isMarker = false; ///< It has one element, which counts the runs of its graph.
    bool hasFixedLength = true;
};

using ProbeList = std::vector<Probe>;

std::string markerKey(GraphId graph)
{
    return "opmend graph " + std::to_string(graph.index);
}

bool canTravel(ElementType element)
{
    return element == ElementType::Float || element == ElementType::Double
           || element == ElementType::Float16 || element == ElementType::Bool
           || (isInteger(element) && elementBits(element) >= 8);
}

class ProbeWiring
{
public:
    ProbeWiring(const Model &model, const Probes &probes)
        : m_source(model)
        , m_edit(model)
        , m_probes(probes)
        , m_marked(probes.graphs.begin(), probes.graphs.end())
    {}

    Model wire() &&
    {
        const GraphId main = m_source.mainGraph();
        for (const Probes::Watch &watch : m_probes.values) {
            const Value &value = m_edit.model().value(watch.value);
            if (value.graph != main && canTravel(watch.element))
                m_inner[value.graph].push_back(&watch);
            else if (value.graph == main && std::ranges::count(value.outputOf, main) == 0)
                m_edit.addOutput(main, {watch.value});
        }
        if (m_inner.empty() && m_marked.empty())
            return m_edit.model();
        for (const Probe &probe : gather(main)) {
            m_edit.renameValue(probe.value, probe.key + '[' + probe.calls + ']');
            m_edit.addOutput(main, declared(probe));
        }
        return m_edit.model();
    }

private:
    /// The probes that are at hand in a graph: its own, and those led out of its nodes.
    ProbeList gather(GraphId graph)
    {
        constexpr int64_t oldestOpset = 7;
        constexpr size_t mostProbes = 20000;
        ProbeList probes;
        if (m_source.standardOpset(graph) < oldestOpset)
            return probes;
        if (m_marked.contains(graph))
            probes.push_back(
                {constant(graph, int64List({1})), ElementType::Int64, markerKey(graph), {}, true});
        for (const Probes::Watch *watch : m_inner[graph])
            probes.push_back({flattened(graph, watch->value), watch->element, watch->key});
        for (const NodeId id : m_source.nodes(graph)) {
            if (probes.size() < mostProbes)
                std::ranges::move(ledOutOf(id), std::back_inserter(probes));
        }
        return probes;
    }

    ProbeList ledOutOf(NodeId id)
    {
        const Node &node = m_source.node(id);
        const GraphId body = node.attributeOr("body", GraphId());
        if (const GraphId function = m_source.calledFunction(node))
            return outOfCall(id, function);
        if (node.is("If") && node.subgraphs().size() == 2)
            return outOfBranches(id);
        if (node.is("Loop") && body)
            return outOfLoop(id, body);
        if (node.is("Scan") && body && m_source.standardOpset(node.graph) > 8)
            return outOfScan(id, body);
        return {};
    }

    ProbeList outOfCall(NodeId id, GraphId function)
    {
        if (m_functions.try_emplace(function).second) {
            m_functions[function] = gather(function);
            for (const Probe &probe : m_functions[function])
                m_edit.addOutput(function, {probe.value});
        }
        ProbeList probes = m_functions[function];
        Node call = m_source.node(id);
        const std::string place =
            call.output(0) ? m_source.value(call.output(0)).name : std::to_string(id.index);
        call.outputs.resize(m_source.graph(function).outputs.size());
        for (Probe &probe : probes)
            probe.calls += '/' + place;
        return withOutputs(id, std::move(call), SIZE_MAX, std::move(probes));
    }

    ProbeList outOfBranches(NodeId id)
    {
        const Node &node = m_source.node(id);
        const std::vector<GraphId> branches = node.subgraphs();
        std::array<ProbeList, 2> gathered{gather(branches[0]), gather(branches[1])};
        // Before opset 11, both branches must give the same shape.
        const bool needsSameShapes = m_source.standardOpset(node.graph) < 11;
        ProbeList probes;
        for (const size_t side : {0, 1}) {
            const GraphId other = branches[1 - side];
            for (Probe &probe : gathered[side]) {
                if (needsSameShapes && !probe.isMarker)
                    continue;
                m_edit.addOutput(branches[side], declared(probe));
                probe.value = nothingOf(other, probe);
                m_edit.addOutput(other, declared(probe));
                probe.hasFixedLength = probe.hasFixedLength && probe.isMarker;
                probes.push_back(probe);
            }
        }
        return withOutputs(id, node, SIZE_MAX, std::move(probes));
    }

    /// As carried values, since a scanned one must keep its shape from turn to turn.
    ProbeList outOfLoop(NodeId id, GraphId body)
    {
        Node loop = m_source.node(id);
        loop.inputs.resize(std::max<size_t>(loop.inputs.size(), 2));
        const size_t carried = loop.inputs.size() - 2;
        std::vector<Declaration> outputs = m_source.graph(body).outputs;
        if (outputs.size() <= carried)
            return {};
        ProbeList probes = gather(body);
        std::vector<Declaration> grown;
        for (Probe &probe : probes) {
            loop.inputs.push_back(nothingOf(loop.graph, probe, id));
            const ValueId turn = std::exchange(probe.value, newValue(body));
            m_edit.addInput(body, declared(probe));
            probe.value = probe.isMarker ? add(body, "Add", {probe.value, turn})
                                         : lastOfBoth(body, probe.value, turn);
            probe.hasFixedLength = probe.isMarker;
            grown.push_back(declared(probe));
        }
        outputs.insert(outputs.begin() + std::ptrdiff_t(1 + carried), grown.begin(), grown.end());
        m_edit.setOutputs(body, outputs);
        return withOutputs(id, std::move(loop), carried, std::move(probes));
    }

    ProbeList outOfScan(NodeId id, GraphId body)
    {
        ProbeList probes = gather(body);
        std::erase_if(probes, std::not_fn(std::mem_fn(&Probe::hasFixedLength)));
        Node scan = m_source.node(id);
        for (const Probe &probe : probes)
            m_edit.addOutput(body, declared(probe));
        for (const char *name : {"scan_output_axes", "scan_output_directions"}) {
            if (auto list = scan.attributeOr(name, Attribute::Ints()); !list.empty()) {
                list.resize(list.size() + probes.size());
                setAttribute(scan, {name, list});
            }
        }
        probes = withOutputs(id, scan, SIZE_MAX, std::move(probes));
        for (Probe &probe : probes) {
            probe.value = probe.isMarker ? sumOf(scan.graph, probe.value)
                                         : flattened(scan.graph, probe.value);
            probe.hasFixedLength = probe.isMarker;
        }
        return probes;
    }

    ProbeList withOutputs(NodeId id, Node node, size_t position, ProbeList probes)
    {
        if (probes.empty())
            return probes;
        std::vector<ValueId> added;
        for (Probe &probe : probes)
            added.push_back(probe.value = newValue(node.graph));
        node.outputs.insert(node.outputs.begin()
                                + std::ptrdiff_t(std::min(position, node.outputs.size())),
                            added.begin(), added.end());
        m_edit.updateNode(id, node);
        return probes;
    }

    ValueId lastOfBoth(GraphId graph, ValueId earlier, ValueId later)
    {
        const ValueId both = add(graph, "Concat", {earlier, later}, {{"axis", int64_t(0)}});
        const Attribute::Ints starts{-m_probes.mostLoopElements};
        const Attribute::Ints ends{INT32_MAX};
        if (m_source.standardOpset(graph) < 10)
            return add(graph, "Slice", {both}, {{"starts", starts}, {"ends", ends}});
        return add(graph, "Slice",
                   {both, constant(graph, int64List(starts)), constant(graph, int64List(ends))});
    }

    ValueId sumOf(GraphId graph, ValueId markers)
    {
        return flattened(graph, add(graph, "ReduceSum", {markers}));
    }

    ValueId flattened(GraphId graph, ValueId value)
    {
        ValueId &shape = m_flatShapes[graph];
        if (!shape)
            shape = constant(graph, int64List({-1}));
        return add(graph, "Reshape", {value, shape});
    }

    ValueId nothingOf(GraphId graph, const Probe &probe, NodeId successor = {})
    {
        return constant(graph,
                        probe.isMarker ? int64List({0}) : numericTensor(probe.element, {0}, {}),
                        successor);
    }

    ValueId constant(GraphId graph, const TensorPtr &tensor, NodeId successor = {})
    {
        return add(graph, "Constant", {}, {{"value", tensor}}, successor);
    }

    ValueId add(GraphId graph, const char *op, std::vector<ValueId> inputs,
                std::vector<Attribute> attributes = {}, NodeId successor = {})
    {
        const ValueId output = newValue(graph);
        m_edit.insertNode(graph,
                          {.op = op,
                           .inputs = std::move(inputs),
                           .outputs = {output},
                           .attributes = std::move(attributes)},
                          successor);
        return output;
    }

    ValueId newValue(GraphId graph)
    {
        return m_edit.addValue(graph, "opmend probe " + std::to_string(++m_valueCount));
    }

    static Declaration declared(const Probe &probe)
    {
        return {probe.value, ValueType::tensor(probe.element)};
    }

    const Model &m_source;
    Transaction m_edit;
    const Probes &m_probes;
    std::set<GraphId> m_marked;
    std::map<GraphId, std::vector<const Probes::Watch *>> m_inner;
    std::map<GraphId, ProbeList> m_functions;
    std::map<GraphId, ValueId> m_flatShapes;
    int m_valueCount = 0;
};

} // namespace

Model Probes::attachedTo(const Model &model) const
{
    return ProbeWiring(model, *this).wire();
}

std::string Probes::keyFor(ValueId value)
{
    return "opmend value " + std::to_string(value.index);
}

int64_t Probes::runsOf(GraphId graph, const Tensors &outputs)
{
    int64_t runs = 0;
    for (const auto *marker : tensorsUnder(outputs, markerKey(graph))) {
        if (const Result<Elements> count = readElements(*marker->second);
            count && count->count == 1)
            runs += count->integer(0);
    }
    return runs;
}

} // namespace opmend
