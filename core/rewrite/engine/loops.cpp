#include "loops.h"

namespace opmend {
namespace {

/// A subgraph with copies of `nodes`, in which `inputs` and what the nodes give are its own values.
GraphId bodyCopiedFrom(Builder &b, const Values &inputs, std::span<const NodeId> nodes,
                       const Values &outputs)
{
    Transaction &edit = b.rewriter().edit();
    const GraphId body = edit.addGraph({.name = "turn"});
    std::unordered_map<ValueId, ValueId> copies;
    const auto define = [&](ValueId id) {
        const ValueId copy = edit.addValue(body, edit.uniqueName(b.model().value(id).name));
        b.rewriter().assume(copy, b.fact(id).type);
        return copies[id] = copy;
    };
    const auto declared = [&](ValueId copy) {
        ValueType type = b.fact(copy).type;
        // Inference names the sizes that depend on data, and those names mean nothing in a file.
        if (type.shape)
            std::ranges::replace_if(
                *type.shape, [](const Dim &dim) { return !dim.number(); }, Dim());
        return Declaration{copy, type};
    };
    for (const ValueId input : inputs)
        edit.addInput(body, declared(define(input)));
    for (const NodeId id : nodes) {
        Node node = b.model().node(id);
        node.name = edit.uniqueName(node.name);
        for (ValueId &input : node.inputs)
            input = copies.contains(input) ? copies[input] : input;
        for (ValueId &output : node.outputs)
            output = output ? define(output) : output;
        edit.insertNode(body, std::move(node));
    }
    for (const ValueId output : outputs)
        edit.addOutput(body, declared(copies.at(output)));
    return body;
}

} // namespace

Values buildLoop(Builder &b, ValueId limit, ValueId starts, const Values &initial,
                 const LoopTurn &buildTurn)
{
    Values inputs{limit, starts};
    inputs.insert(inputs.end(), initial.begin(), initial.end());

    // The turn is built beside the Loop, where each node is checked and converted, and then copied.
    // Nothing reads the first set of nodes, so it goes away with the rule's other leftovers.
    Values standIns;
    for (const ValueId input : inputs) {
        standIns.push_back(b.foresee({.op = "Identity", .inputs = {input}, .outputs = {ValueId{0}}},
                                     b.opset())[0]);
        b.rewriter().assume(standIns.back(), b.fact(input).type);
    }
    const size_t first = b.addedNodes().size();
    const Values outputs = buildTurn(standIns[0], {standIns.begin() + 2, standIns.end()});
    const GraphId body =
        bodyCopiedFrom(b, standIns, std::span(b.addedNodes()).subspan(first), outputs);

    const Values results =
        b.place({.op = "Loop", .inputs = inputs, .attributes = {{"body", body}}}, initial.size());
    for (size_t i = 0; i < results.size(); ++i)
        b.rewriter().assume(results[i], b.fact(initial[i]).type);
    return results;
}

} // namespace opmend
