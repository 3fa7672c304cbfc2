#include "core/rewrite/families.h"
#include "core/rewrite/rules/simplify/simplifications.h"

#include <cmath>
#include <numbers>

namespace opmend {
namespace {

bool isNear(std::optional<double> value, double wanted)
{
    return value && std::abs(*value - wanted) <= 1e-4 * std::abs(wanted);
}

/// The other operand of `op(x, number)`.
ValueId besideNumber(Builder &b, ValueId result, const char *op, double number)
{
    const Node *node = b.producer(result, op);
    const auto operands = node ? splitOperands(*node,
                                               [&](ValueId id) {
                                                   return isNear(b.uniformValue(id), number)
                                                          && elementCount(b.shape(id)) == 1;
                                               })
                               : std::nullopt;
    return operands ? operands->first : ValueId();
}

/// The input of a ReduceMean over the last axis that keeps it.
ValueId averagedOverLast(Builder &b, ValueId result)
{
    const Node *mean = b.producer(result, "ReduceMean");
    const auto axes = mean ? b.rewriter().nodeFacts(*mean).list("axes", 1) : std::nullopt;
    const bool fits = axes && axes->size() == 1 && mean->integer("keepdims", 1) != 0
                      && (axes->front() == -1 || axes->front() == b.rank(result) - 1);
    return fits ? mean->input(0) : ValueId();
}

/// From the Div of x / sqrt(mean(x²) + epsilon), with or without the mean taken off before.
Values fusedNormalization(Builder &b, const Node &node)
{
    const ValueId centred = node.input(0);
    const Node *root = b.producer(node.input(1), "Sqrt");
    const Node *shift = root ? b.producer(root->input(0), "Add") : nullptr;
    const auto operands =
        shift ? splitOperands(*shift, [&](ValueId id) { return b.uniformValue(id).has_value(); })
              : std::nullopt;
    const ValueId squares = operands ? averagedOverLast(b, operands->first) : ValueId();
    const Node *product = b.producer(squares, "Mul");
    if (!squares
        || (besideNumber(b, squares, "Pow", 2) != centred
            && !(product && product->inputs == Values{centred, centred})))
        return {};
    const Node *difference = b.producer(centred, "Sub");
    const bool centres =
        difference && averagedOverLast(b, difference->input(1)) == difference->input(0);
    if (b.opset() < (centres ? 17 : 23))
        refuse(Tr::tr("The fused operator needs opset %1.").arg(centres ? 17 : 23));
    const int64_t width = b.size(centred, -1);
    return {b.op(centres ? "LayerNormalization" : "RMSNormalization",
                 {centres ? difference->input(0) : centred,
                  b.constant(b.element(centred), {width}, std::vector<double>(width, 1))},
                 {{"epsilon", float(*b.uniformValue(operands->second))}})};
}

/// From the last Mul of x * (1 + erf(x / √2)) * 0.5.
Values fusedGelu(Builder &b, const Node &node)
{
    const Node *product = b.producer(besideNumber(b, node.output(0), "Mul", 0.5), "Mul");
    for (size_t i = 0; product && i < 2; ++i) {
        const Node *erf = b.producer(besideNumber(b, product->input(i), "Add", 1), "Erf");
        if (!erf
            || besideNumber(b, erf->input(0), "Div", std::numbers::sqrt2) != product->input(1 - i))
            continue;
        if (b.opset() < 20)
            refuse(Tr::tr("The fused operator needs opset %1.").arg(20));
        return {b.op("Gelu", {product->input(1 - i)})};
    }
    return {};
}

Values fusedHardSwish(Builder &b, const Node &node)
{
    for (size_t i = 0; i < 2 && b.opset() >= 14; ++i) {
        const Node *gate = b.producer(node.input(i), "HardSigmoid");
        if (gate && gate->input(0) == node.input(1 - i)
            && isNear(gate->attributeOr("alpha", 0.2F), 1.0 / 6)
            && gate->attributeOr("beta", 0.5F) == 0.5)
            return {b.op("HardSwish", {gate->input(0)})};
    }
    return {};
}

/// From the last Reshape of PyTorch's PixelShuffle.
Values fusedPixelShuffle(Builder &b, const Node &node)
{
    const Node *transpose = b.producer(node.input(0), "Transpose");
    const Node *blocks = transpose ? b.producer(transpose->input(0), "Reshape") : nullptr;
    if (!blocks || transpose->attributeOr("perm", Ints()) != Ints{0, 1, 4, 2, 5, 3}
        || b.rank(blocks->input(0)) != 4)
        return {};
    const Shape image = b.shape(blocks->input(0));
    const int64_t block = b.size(transpose->input(0), 2);
    const ValueId shuffled =
        b.op("DepthToSpace", {blocks->input(0)}, {{"blocksize", block}, {"mode", "CRD"}});
    const Shape expected{image[0], b.shape(shuffled)[1], block, block, image[2], image[3]};
    return b.shape(transpose->input(0)) == expected && hasSameShape(b, shuffled, node.output(0))
               ? Values{shuffled}
               : Values();
}

/// The Tanh form of GELU, solved for erf; off by at most 3.6e-4.
Values erfAsTanh(Builder &b, const Node &node)
{
    const ValueId x = node.input(0);
    return {b.op("Tanh", {b.times(b.add(x, b.times(b.mul(x, b.mul(x, x)), 2 * 0.044715)),
                                  2 * std::numbers::inv_sqrtpi)})};
}

/// Infinite and huge masks wreck quantization; after Softmax, -10000 hides just as well.
Values withFiniteMask(Builder &b, const Node &node)
{
    constexpr double mask = -1e4;
    Values inputs = node.inputs;
    for (ValueId &input : inputs) {
        std::vector<double> values = b.isStored(input) && isFloatingPoint(b.element(input))
                                         ? b.elements(input).reals()
                                         : std::vector<double>();
        if (std::ranges::none_of(values, [](double value) { return value < 3 * mask; }))
            continue;
        std::ranges::replace_if(values, [](double value) { return value < 3 * mask; }, mask);
        input = b.constant(b.element(input), numbersOf(b.shape(input)), values);
    }
    return inputs == node.inputs ? Values() : rewired(b, node, inputs);
}

} // namespace

void addFusions(Rewrites &rewrites)
{
    const auto add = [&](const char *id, const QString &title, std::vector<std::string> ops,
                         NodeRule rule, Exactness exactness = Exactness::Exact) {
        rewrites.push_back(
            {id, title, operatorFaults(), exactness, isOneOf(std::move(ops)), std::move(rule)});
    };
    add("fuse-normalization", Tr::tr("Fuse into LayerNormalization or RMSNormalization"), {"Div"},
        fusedNormalization);
    add("fuse-gelu", Tr::tr("Fuse into Gelu"), {"Mul"}, fusedGelu);
    add("fuse-hardswish", Tr::tr("Fuse into HardSwish"), {"Mul"}, fusedHardSwish);
    add("fuse-pixel-shuffle", Tr::tr("Fuse into DepthToSpace"), {"Reshape"}, fusedPixelShuffle);
    add("erf-to-tanh", Tr::tr("Approximate with Tanh"), {"Erf"}, erfAsTanh, Exactness::Approximate);
    add("finite-mask", Tr::tr("Make the mask finite"), {"Add", "Mul", "Where"}, withFiniteMask,
        Exactness::Approximate);
}

} // namespace opmend
