#include "arithmetic.h"

#include "core/rewrite/engine/operands.h"

#include <cmath>
#include <set>

namespace opmend {
namespace {

/// A constant with one element that cannot raise the rank of `partner`.
std::optional<double> scalarBeside(Builder &b, ValueId id, ValueId partner)
{
    const Fact &fact = b.fact(id);
    const auto &other = b.fact(partner).type.shape;
    if (!fact.isNumeric() || fact.values->size() != 1
        || fact.type.shape->size() > (other ? other->size() : 0))
        return std::nullopt;
    return fact.values->front().number();
}

/// The value and the number of `x * c`, `c * x` or `x / c`.
std::optional<std::pair<ValueId, double>> scalingOf(Builder &b, const Node *node)
{
    if (!node
        || (b.element(node->output(0)) != ElementType::Float
            && b.element(node->output(0)) != ElementType::Double))
        return std::nullopt;
    const size_t orders = node->is("Mul") ? 2 : 1;
    for (size_t i = 0; i < orders; ++i) {
        if (const auto number = scalarBeside(b, node->input(1 - i), node->input(i)))
            return std::pair(node->input(i), node->is("Mul") ? *number : 1 / *number);
    }
    return std::nullopt;
}

/// Far from 1, the merged factor could overflow where the two steps did not.
bool isModerate(double factor)
{
    return std::abs(factor) > 1e-6 && std::abs(factor) < 1e6;
}

/// Whether a value is soon rounded or compared. There its last bit matters: 41 * (1 / 41) is below
/// 1, and its floor is 0.
bool isSoonRounded(const Builder &b, ValueId id)
{
    static const std::set<std::string> steps{
        "Ceil", "DynamicQuantizeLinear", "Equal", "Floor",          "Greater", "GreaterOrEqual",
        "Less", "LessOrEqual",           "Mod",   "QuantizeLinear", "Round",   "Sign"};
    constexpr size_t farthest = 8;
    b.lookAround();
    Values reached{id};
    for (size_t next = 0; next < std::min(reached.size(), farthest); ++next) {
        for (const Use &use : b.model().value(reached[next]).uses) {
            const Node &reader = b.model().node(use.node);
            const bool givesReals = isFloatingPoint(b.fact(reader.output(0)).type.element);
            if (steps.contains(reader.op) || (reader.op.starts_with("Cast") && !givesReals))
                return true;
            if (givesReals)
                reached.push_back(reader.output(0));
        }
    }
    return false;
}

Values mergedScalings(Builder &b, const Node &node)
{
    const auto outer = scalingOf(b, &node);
    if (!outer)
        return {};
    const Node *source = b.soleProducer(outer->first, "Mul");
    const auto inner = scalingOf(b, source ? source : b.soleProducer(outer->first, "Div"));
    return inner && isModerate(inner->second) && isModerate(outer->second)
                   && !isSoonRounded(b, node.output(0))
               ? Values{b.times(inner->first, inner->second * outer->second)}
               : Values();
}

/// x * (1 / y) is x / y.
Values directDivision(Builder &b, const Node &node)
{
    if (!isFloatingPoint(b.element(node.output(0))))
        return {};
    for (size_t i = 0; i < 2; ++i) {
        const Node *reciprocal = b.soleProducer(node.input(i), "Reciprocal");
        const Node *division = b.soleProducer(node.input(i), "Div");
        const bool isInverse =
            reciprocal
            || (division && scalarBeside(b, division->input(0), division->input(1)) == 1);
        if (isInverse && !isSoonRounded(b, node.output(0)))
            return {
                b.div(node.input(1 - i), reciprocal ? reciprocal->input(0) : division->input(1))};
    }
    return {};
}

/// Neg and Not cancel; Relu, Abs, Floor and Ceil change nothing the second time.
Values repeatedUnary(Builder &b, const Node &node)
{
    const Node *inner = b.producer(node.input(0), node.op);
    if (!inner)
        return {};
    const bool cancels = node.is("Neg") || node.is("Not");
    return {cancels ? inner->input(0) : node.input(0)};
}

Values withoutNot(Builder &b, const Node &node)
{
    const Node *negation = b.soleProducer(node.input(0), "Not");
    return negation ? rewired(b, node, {negation->input(0), node.input(2), node.input(1)})
                    : Values();
}

/// A factor after a MatMul by constant weights goes into the weights.
Values scaledWeights(Builder &b, const Node &node)
{
    const auto scaling = scalingOf(b, &node);
    const Node *product = scaling ? b.soleProducer(scaling->first, "MatMul") : nullptr;
    if (!product || !isModerate(scaling->second) || !b.isStored(product->input(1))
        || b.model().value(product->input(1)).uses.size() != 1 || isSoonRounded(b, node.output(0)))
        return {};
    std::vector<double> weights = b.elements(product->input(1)).reals();
    for (double &weight : weights)
        weight *= scaling->second;
    return rewired(b, *product,
                   {product->input(0), b.constant(b.element(product->input(1)),
                                                  numbersOf(b.shape(product->input(1))), weights)});
}

} // namespace

Rules arithmeticRules()
{
    return {
        Rule{.id = "merge-factors",
             .title = Phrase::tr("Merge constant factors"),
             .ops = {"Div", "Mul"},
             .replace = mergedScalings,
             .group = SimplifyGroup::Arithmetic},
        Rule{.id = "factor-into-weights",
             .title = Phrase::tr("Move a factor into the weights"),
             .ops = {"Div", "Mul"},
             .replace = scaledWeights,
             .group = SimplifyGroup::Arithmetic},
        Rule{.id = "divide-directly",
             .title = Phrase::tr("Divide instead of multiplying by a reciprocal"),
             .ops = {"Mul"},
             .replace = directDivision,
             .group = SimplifyGroup::Arithmetic},
        Rule{.id = "drop-repeated-unary",
             .title = Phrase::tr("Remove a repeated operation"),
             .ops = {"Abs", "Ceil", "Floor", "Neg", "Not", "Relu"},
             .replace = repeatedUnary,
             .group = SimplifyGroup::Arithmetic},
        Rule{.id = "swap-where",
             .title = Phrase::tr("Swap the branches of Where instead of negating"),
             .ops = {"Where"},
             .replace = withoutNot,
             .group = SimplifyGroup::Arithmetic},
    };
}

} // namespace opmend
