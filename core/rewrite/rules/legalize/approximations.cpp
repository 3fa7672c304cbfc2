#include "approximations.h"

#include "core/rewrite/engine/operands.h"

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
        Rule{.id = "finite-mask",
             .title = Phrase::tr("Make the mask finite"),
             .ops = {"Add", "Mul", "Where"},
             .replace = withFiniteMask,
             .repairs = operatorFaults(),
             .exactness = Exactness::Approximate},
    };
}

} // namespace opmend
