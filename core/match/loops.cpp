#include "loops.h"

#include "core/analysis/inference/elementwise.h"

#include <set>

namespace opmend {
namespace {

/// Scripted PyTorch code casts a tensor to the type that it has before it appends to it.
ValueId beforeCast(const Model &model, ValueId id)
{
    const NodeId producer = id ? model.value(id).producer : NodeId();
    return producer && model.node(producer).is("Cast") ? model.node(producer).input(0) : id;
}

bool isInputOfLoopBody(const Model &model, ValueId id)
{
    const NodeId owner = model.graph(model.value(id).graph).owner;
    return model.value(id).isInput && owner && model.node(owner).is("Loop");
}

/// The inputs of Loops' bodies from which it is computed, through nodes that `passesOn` alone.
std::vector<ValueId> loopInputsBehind(const Model &model, ValueId id,
                                      bool (*passesOn)(const Node &))
{
    std::vector<ValueId> found;
    std::set<ValueId> seen;
    for (std::vector<ValueId> open{id}; !open.empty();) {
        const ValueId each = open.back();
        open.pop_back();
        if (!each || model.value(each).graph == model.mainGraph() || !seen.insert(each).second)
            continue;
        if (isInputOfLoopBody(model, each))
            found.push_back(each);
        const NodeId producer = model.value(each).producer;
        if (producer && passesOn(model.node(producer)))
            std::ranges::copy(model.node(producer).inputs, std::back_inserter(open));
    }
    return found;
}

} // namespace

std::vector<AppendedVariable> appendedVariables(const Model &model, const Node &loop)
{
    const GraphId id = loop.is("Loop") ? loop.attributeOr("body", GraphId()) : GraphId();
    if (!id)
        return {};
    const Graph &body = model.graph(id);
    if (body.inputs.size() != loop.inputs.size() || body.outputs.size() + 1 < body.inputs.size())
        return {};
    std::vector<AppendedVariable> found;
    for (size_t index = 0; index + 2 < body.inputs.size(); ++index) {
        const ValueId next = body.outputs[index + 1].value;
        const NodeId concat = next ? model.value(next).producer : NodeId();
        if (concat && loop.input(index + 2) && model.node(concat).is("Concat")
            && model.node(concat).inputs.size() == 2
            && beforeCast(model, model.node(concat).input(0)) == body.inputs[index + 2].value)
            found.push_back({index, concat});
    }
    return found;
}

bool isLoopCounter(const Model &model, ValueId id)
{
    const auto isCounter = [&](ValueId input) {
        return model.graph(model.value(input).graph).inputs.front().value == input;
    };
    const auto isArithmetic = [](const Node &node) {
        return isBroadcasting(node) || node.is("Cast") || node.is("Identity");
    };
    return std::ranges::any_of(loopInputsBehind(model, id, isArithmetic), isCounter);
}

bool changesPerTurn(const Model &model, ValueId id)
{
    const auto readsElements = [](const Node &node) {
        return !node.is("Shape") && !node.is("Size");
    };
    return !loopInputsBehind(model, id, readsElements).empty();
}

} // namespace opmend
