#include "separations.h"

#include "core/model/queries.h"
#include "core/rewrite/engine/operands.h"

namespace opmend {
namespace {

/// An importer that looks for a group of nodes does not find it across an Identity.
Values behindIdentities(Builder &b, const Node &node)
{
    b.lookAround();
    Values inputs = node.inputs;
    for (ValueId &input : inputs) {
        if (input && !b.isStored(input) && !b.producer(input, "Identity"))
            input = b.op("Identity", {input});
    }
    return inputs == node.inputs ? Values() : rewired(b, node, inputs);
}

/// For an importer that sees through an Identity. It then does not find x times a function of x.
Values withSignsChanged(Builder &b, const Node &node)
{
    b.lookAround();
    if (!isFloatingPoint(b.element(node.output(0))) || b.isStored(node.input(0))
        || b.isStored(node.input(1)))
        return {};
    return {b.mul(b.times(node.input(0), -1), b.times(node.input(1), -1))};
}

Values withOwnConstants(Builder &b, const Node &node)
{
    b.lookAround();
    Values inputs = node.inputs;
    for (ValueId &input : inputs) {
        // The builder would share a small initializer again.
        if (input && b.isStored(input) && b.model().value(input).uses.size() > 1) {
            const TensorPtr tensor = storedTensor(b.model(), input);
            if (!tensor->isSparse())
                input = b.place({.op = "Constant", .attributes = {{"value", tensor}}}, 1)[0];
        }
    }
    return inputs == node.inputs ? Values() : rewired(b, node, inputs);
}

std::vector<std::string> operatorsWithConstantOperands()
{
    return {"Add",
            "BatchNormalization",
            "Concat",
            "GRU",
            "Gather",
            "GatherElements",
            "Gemm",
            "GroupNormalization",
            "InstanceNormalization",
            "LSTM",
            "LayerNormalization",
            "MatMul",
            "PRelu",
            "Pad",
            "Reshape",
            "Resize",
            "ScatterElements",
            "ScatterND",
            "Slice",
            "Split",
            "Squeeze",
            "Tile",
            "Unsqueeze"};
}

Values withBiasAsAdd(Builder &b, const Node &node)
{
    if (!node.input(2) || b.opset() < 7 || (b.isStored(node.input(1)) && b.isStored(node.input(2))))
        return {};
    Ints perChannel(b.rank(node.input(0)), 1);
    perChannel[1] = b.size(node.input(2), 0);
    const ValueId bias =
        b.isStored(node.input(2))
            ? b.constant(b.element(node.input(2)), perChannel, b.weights(node.input(2)).reals())
            : b.reshape(node.input(2), perChannel);
    return {b.add(rewired(b, node, {node.input(0), node.input(1)})[0], bias)};
}

} // namespace

Rules separationRules()
{
    return {
        Rule{.id = "separate-nodes",
             .title = Phrase::tr("Keep it from being fused, with an Identity"),
             .ops = {"Add", "Cast", "Concat", "Div", "Log", "Mul", "Sub"},
             .replace = behindIdentities,
             .repairs = {Code::FusionFaulty}},
        Rule{.id = "negate-factors",
             .title = Phrase::tr("Keep it from being fused, by negating both factors"),
             .ops = {"Mul"},
             .replace = withSignsChanged,
             .repairs = {Code::FusionFaulty}},
        Rule{.id = "own-constants",
             .title = Phrase::tr("Give it its own copy of a shared constant"),
             .ops = operatorsWithConstantOperands(),
             .replace = withOwnConstants,
             .repairs = operatorFaults()},
        Rule{.id = "conv-bias-to-add",
             .title = Phrase::tr("Add the bias separately"),
             .ops = {"Conv", "ConvTranspose"},
             .replace = withBiasAsAdd,
             .repairs = operatorFaults()},
    };
}

} // namespace opmend
