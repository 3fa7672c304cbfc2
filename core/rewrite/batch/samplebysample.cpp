#include "samplebysample.h"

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

} // namespace

bool canRunSampleBySample(const NodeFacts &facts, const std::vector<ValueType> &results)
{
    constexpr int64_t firstWithPlainScan = 9;
    Shape given;
    for (const FactPtr &input : facts.inputs) {
        if (input && !isRankedTensor(input->type))
            return false;
        if (input)
            given.insert(given.end(), input->type.shape->begin(), input->type.shape->end());
    }
    // Any other size may depend on the sample's elements.
    const auto isShared = [&](const Dim &dim) {
        return dim.number() || (dim.isKnown() && std::ranges::count(given, dim) > 0);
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
    const auto declareCopy = [&](ValueId id) {
        return Declaration{edit.addValue(body, edit.uniqueName(b.model().value(id).name)),
                           withNumbersOnly(layout.oldType(id))};
    };
    Node inner = node;
    inner.name = edit.uniqueName(node.name.empty() ? node.op : node.name);
    Values scanned;
    for (ValueId &input : inner.inputs) {
        if (!layout.placeOf(input))
            continue;
        scanned.push_back(layout.stacked(b, input));
        const Declaration copy = declareCopy(input);
        edit.addInput(body, copy);
        input = copy.value;
    }
    std::vector<Declaration> outputs;
    for (ValueId &output : inner.outputs) {
        if (output)
            output = outputs.emplace_back(declareCopy(output)).value;
    }
    edit.insertNode(body, std::move(inner));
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
