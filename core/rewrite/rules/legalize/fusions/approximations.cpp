#include "approximations.h"

#include "core/model/queries.h"
#include "core/rewrite/engine/operands.h"
#include "core/rewrite/rules/decompose/logic.h"

#include <cmath>
#include <numbers>

namespace opmend {
namespace {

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

Values whereOnAnyFloats(Builder &b, const Node &node)
{
    if (!isFloatingPoint(b.element(node.input(1))))
        return {};
    for (const ValueId branch : {node.input(1), node.input(2)}) {
        if (b.isStored(branch)
            && !std::ranges::all_of(b.elements(branch).reals(),
                                    [](double value) { return std::isfinite(value); }))
            refuse(Tr::tr("A branch holds an infinity, and 0 times that is NaN. Make the mask "
                          "finite first."));
    }
    return {whereAsArithmetic(b, node.input(0), node.input(1), node.input(2))};
}

Values modOnAnyFloats(Builder &b, const Node &node)
{
    if (!isFloatingPoint(b.element(node.input(0))) || !isSelfContained(b.model(), node))
        return {};
    return {modByRounding(b, node)};
}

} // namespace

Rules approximationRules()
{
    return {
        Rule{.id = "erf-to-tanh",
             .title = Phrase::tr("Approximate with Tanh"),
             .ops = {"Erf"},
             .replace = erfAsTanh,
             .repairs = operatorFaults(),
             .exactness = Exactness::Approximate},
        Rule{.id = "where-to-arithmetic",
             .title = Phrase::tr(
                 "Turn it into arithmetic, which gives NaN if the side not chosen is NaN or Inf"),
             .ops = {"Where"},
             .replace = whereOnAnyFloats,
             .repairs = operatorFaults(),
             .exactness = Exactness::Approximate},
        Rule{.id = "finite-mask",
             .title = Phrase::tr("Make the mask finite"),
             .ops = {"Add", "Mul", "Where"},
             .replace = withFiniteMask,
             .repairs = operatorFaults(),
             .exactness = Exactness::Approximate},
        Rule{.id = "mod-to-floor",
             .title = Phrase::tr("Turn it into Div and Floor, which can be off by the divisor"),
             .ops = {"Mod"},
             .replace = modOnAnyFloats,
             .repairs = operatorFaults(),
             .exactness = Exactness::Approximate},
    };
}

} // namespace opmend
