#include "activations.h"

#include "core/rewrite/engine/operands.h"
#include "decomposition.h"

#include <numbers>

namespace opmend {
namespace {

Values contribGelu(Builder &b, const Node &node)
{
    expectForm(node, node.op == "Gelu" ? 1 : 2, {});
    if (node.op == "BiasGelu" && !node.input(1))
        refuse(Tr::tr("An input is missing."));
    return {spelledOutGelu(b, b.add(node.input(0), node.input(1)), node.op == "FastGelu")};
}

Values swish(Builder &b, const Node &node)
{
    expectForm(node, 1, {"alpha"});
    const ValueId x = node.input(0);
    return {
        b.mul(x, b.op("Sigmoid",
                      {b.times(x, node.attributeOr("alpha", node.is("Swish") ? 1.0F : 1.702F))}))};
}

/// max(-x, 0). Min is missing on many devices, and x - max(x, 0) is NaN at Inf.
ValueId depthBelowZero(Builder &b, ValueId x)
{
    return b.op("Relu", {b.times(x, -1)});
}

/// max(x, 0) + alpha * (exp(min(x, 0) / width) - 1)
ValueId exponentialUnit(Builder &b, ValueId x, double alpha, double width)
{
    const ValueId power = b.op("Exp", {b.times(depthBelowZero(b, x), -1 / width)});
    return b.add(b.op("Relu", {x}), b.times(b.plus(power, -1), alpha));
}

Values softplus(Builder &b, const Node &node)
{
    const ValueId x = node.input(0);
    const ValueId tail = b.op("Exp", {b.op("Neg", {b.op("Abs", {x})})});
    return {b.add(b.op("Relu", {x}), b.op("Log", {b.plus(tail, 1)}))};
}

Values leakyUnit(Builder &b, const Node &node)
{
    const ValueId x = node.input(0);
    const ValueId slope =
        node.is("PRelu") ? node.input(1) : b.number(node.attributeOr("alpha", 0.01F), x);
    return {b.sub(b.op("Relu", {x}), b.mul(depthBelowZero(b, x), slope))};
}

Values softmax(Builder &b, const Node &node)
{
    const ValueId x = node.input(0);
    Ints axes{node.integer("axis", b.sourceOpset < 13 ? 1 : -1)};
    while (b.sourceOpset < 13 && b.axis(x, axes.back()) + 1 < b.rank(x))
        axes.push_back(b.axis(x, axes.back()) + 1);
    const ValueId shifted = b.sub(x, b.reduce("ReduceMax", x, axes));
    const ValueId powers = b.op("Exp", {shifted});
    const ValueId total = b.reduce("ReduceSum", powers, axes);
    return {node.is("Softmax") ? b.div(powers, total) : b.sub(shifted, b.op("Log", {total}))};
}

Values standardGelu(Builder &b, const Node &node)
{
    return {
        spelledOutGelu(b, node.input(0), node.attributeOr("approximate", std::string()) == "tanh")};
}

Values hardSigmoid(Builder &b, const Node &node)
{
    const ValueId x = node.input(0);
    const ValueId line =
        b.plus(b.times(x, node.attributeOr("alpha", 0.2F)), node.attributeOr("beta", 0.5F));
    return {b.op("Clip", {line, b.number(0, x), b.number(1, x)})};
}

Values hardSwish(Builder &b, const Node &node)
{
    return {b.mul(node.input(0),
                  b.op("HardSigmoid", {node.input(0)}, {{"alpha", 1.0F / 6}, {"beta", 0.5F}}))};
}

Values elu(Builder &b, const Node &node)
{
    return {exponentialUnit(b, node.input(0), node.attributeOr("alpha", 1.0F), 1)};
}

Values celu(Builder &b, const Node &node)
{
    const float alpha = node.attributeOr("alpha", 1.0F);
    if (alpha == 0)
        refuse(Tr::tr("Its alpha is 0."));
    // Dividing by a negative alpha would swap the two sides of the Elu.
    if (alpha < 0)
        return {exponentialUnit(b, node.input(0), alpha, alpha)};
    return {b.times(b.op("Elu", {b.times(node.input(0), 1 / alpha)}), alpha)};
}

Values selu(Builder &b, const Node &node)
{
    return {
        b.times(b.op("Elu", {node.input(0)}, {{"alpha", node.attributeOr("alpha", 1.67326319F)}}),
                node.attributeOr("gamma", 1.05070102F))};
}

Values softsign(Builder &b, const Node &node)
{
    return {b.div(node.input(0), b.plus(b.op("Abs", {node.input(0)}), 1))};
}

} // namespace

ValueId spelledOutGelu(Builder &b, ValueId x, bool usesTanh)
{
    ValueId gate;
    if (usesTanh) {
        const ValueId inner = b.add(x, b.times(b.mul(x, b.mul(x, x)), 0.044715));
        gate = b.op("Tanh", {b.times(inner, std::numbers::sqrt2 * std::numbers::inv_sqrtpi)});
    } else {
        gate = b.op("Erf", {b.div(x, b.number(std::numbers::sqrt2, x))});
    }
    return b.times(b.mul(x, b.plus(gate, 1)), 0.5);
}

Rules activationDecompositions()
{
    return {
        decomposition("decompose-gelu", {"Gelu"}, standardGelu),
        decomposition("decompose-contrib-gelu",
                      {"com.microsoft.Gelu", "com.microsoft.BiasGelu", "com.microsoft.FastGelu"},
                      contribGelu),
        decomposition("decompose-swish", {"Swish", "com.microsoft.QuickGelu"}, swish),
        decomposition("decompose-hardsigmoid", {"HardSigmoid"}, hardSigmoid),
        decomposition("decompose-hardswish", {"HardSwish"}, hardSwish),
        decomposition("decompose-elu", {"Elu"}, elu),
        decomposition("decompose-celu", {"Celu"}, celu),
        decomposition("decompose-selu", {"Selu"}, selu),
        decomposition("decompose-softsign", {"Softsign"}, softsign),
        decomposition("decompose-softplus", {"Softplus"}, softplus),
        decomposition("decompose-leaky-relu", {"LeakyRelu", "PRelu"}, leakyUnit),
        decomposition("decompose-softmax", {"Softmax", "LogSoftmax"}, softmax),
    };
}

} // namespace opmend
