#include "samplebysample.h"

#include "core/model/queries.h"

namespace opmend {
namespace {

bool isRankedTensor(const ValueType &type)
{
    return type.kind == ValueType::Kind::Tensor && type.shape;
}

ValueType withNumbersOnly(ValueType type)
{
    std::ranges::replace_if(*type.shape, [](const Dim &dim) { return !dim.number(); }, Dim());
    return type;
}

/// Copies a node with its subgraphs, and lets it read the copies that are defined so far.
class SampleBody
{
public:
    explicit SampleBody(Transaction &edit)
        : m_edit(edit)
    {}

    ValueId define(GraphId graph, ValueId id)
    {
        return m_copies[id] =
                   m_edit.addValue(graph, m_edit.uniqueName(m_edit.model().value(id).name));
    }

    ValueId copyOf(ValueId id) const { return m_copies.contains(id) ? m_copies.at(id) : id; }

    void add(GraphId graph, Node node)
    {
        for (ValueId &input : node.inputs)
            input = copyOf(input);
        for (Attribute &attribute : node.attributes) {
            for (GraphId &subgraph : attribute.items<GraphId>())
                subgraph = copied(subgraph);
        }
        for (ValueId &output : node.outputs)
            output = output ? define(graph, output) : output;
        node.name = m_edit.uniqueName(node.name.empty() ? node.op : node.name);
        m_edit.insertNode(graph, std::move(node));
    }

private:
    GraphId copied(GraphId id)
    {
        const Model &source = m_edit.model();
        const Graph graph = source.graph(id);
        const GraphId copy = m_edit.addGraph({.name = graph.name});
        for (const Declaration &input : graph.inputs)
            m_edit.addInput(copy, {define(copy, input.value), input.type});
        for (const ValueId stored : source.initializers(id)) {
            const TensorPtr tensor = source.value(stored).initializer;
            const bool isInput = source.value(stored).isInput;
            m_edit.setInitializer(isInput ? copyOf(stored) : define(copy, stored), tensor);
        }
        for (const NodeId inner : source.nodes(id))
            add(copy, source.node(inner));
        for (const Declaration &output : graph.outputs)
            m_edit.addOutput(copy, {copyOf(output.value), output.type});
        return copy;
    }

    Transaction &m_edit;
    std::unordered_map<ValueId, ValueId> m_copies;
};

} // namespace

bool canRunSampleBySample(const BatchLayout &layout, const NodeFacts &facts,
                          const std::vector<ValueType> &results)
{
    constexpr int64_t firstWithPlainScan = 9;
    Shape given;
    for (const FactPtr &input : facts.inputs) {
        if (input && !isRankedTensor(input->type))
            return false;
        if (input)
            given.insert(given.end(), input->type.shape->begin(), input->type.shape->end());
    }
    const auto holdsSamples = [&](ValueId id) { return layout.placeOf(id).has_value(); };
    const Values &inputs = facts.node.inputs;
    const bool resizesAlike = (facts.node.is("Resize") || facts.node.is("Upsample"))
                              && std::none_of(inputs.begin() + 1, inputs.end(), holdsSamples);
    // Any other size may depend on the sample's elements.
    const auto isShared = [&](const Dim &dim) {
        return resizesAlike || dim.number()
               || (dim.isKnown() && std::ranges::count(given, dim) > 0);
    };
    for (size_t i = 0; i < results.size(); ++i) {
        if (facts.node.output(i)
            && (!isRankedTensor(results[i]) || !std::ranges::all_of(*results[i].shape, isShared)))
            return false;
    }
    return facts.opset >= firstWithPlainScan;
}

Values runSampleBySample(Builder &b, BatchLayout &layout, const Node &node)
{
    Transaction &edit = b.rewriter().edit();
    const GraphId body = edit.addGraph({.name = "sample"});
    SampleBody copies(edit);
    Values scanned;
    for (const ValueId read : valuesRead(b.model(), b.site())) {
        if (!layout.placeOf(read) || copies.copyOf(read) != read)
            continue;
        scanned.push_back(layout.stacked(b, read));
        edit.addInput(body, {copies.define(body, read), withNumbersOnly(layout.oldType(read))});
    }
    copies.add(body, node);
    std::vector<Declaration> outputs;
    for (const ValueId output : node.outputs) {
        if (output)
            outputs.push_back({copies.copyOf(output), withNumbersOnly(layout.oldType(output))});
    }
    edit.setOutputs(body, outputs);

    const Attributes attributes{{"body", body}, {"num_scan_inputs", int64_t(scanned.size())}};
    const Values stacks =
        b.place({.op = "Scan", .inputs = scanned, .attributes = attributes}, outputs.size());
    Values results(node.outputs.size());
    for (size_t i = 0, next = 0; i < results.size(); ++i) {
        if (!node.output(i))
            continue;
        ValueType type = layout.oldType(node.output(i));
        type.shape->insert(type.shape->begin(), layout.batch());
        results[i] = stacks.at(next++);
        b.rewriter().assume(results[i], type);
    }
    b.rewriter().note(Tr::tr("%1 runs in a Scan, once for each sample.").arg(display(node.op)));
    return results;
}

} // namespace opmend
