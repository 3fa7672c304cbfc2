#include "logic.h"

#include "decomposition.h"

#include <cmath>

namespace opmend {
namespace {

Values orEqual(Builder &b, const Node &node)
{
    const bool isLess = node.is("LessOrEqual");
    // With NaN, "not greater" is not "less or equal".
    if (!isFloatingPoint(b.element(node.input(0))))
        return {b.op("Not", {b.op(isLess ? "Greater" : "Less", node.inputs)})};
    return {
        b.op("Or", {b.op(isLess ? "Less" : "Greater", node.inputs), b.op("Equal", node.inputs)})};
}

Values where(Builder &b, const Node &node)
{
    const ValueId condition = node.input(0);
    const ElementType type = b.element(node.input(1));
    if (type == ElementType::Bool)
        return {b.op("Or", {b.op("And", {condition, node.input(1)}),
                            b.op("And", {b.op("Not", {condition}), node.input(2)})})};
    for (const ValueId branch : {node.input(1), node.input(2)}) {
        if (b.isStored(branch)
            && !std::ranges::all_of(b.elements(branch).reals(),
                                    [](double value) { return std::isfinite(value); }))
            refuse(Tr::tr("A branch holds an infinity, and 0 times that is NaN. Make the mask "
                          "finite first."));
    }
    const ValueId chosen = b.cast(condition, type);
    return {b.add(b.mul(chosen, node.input(1)),
                  b.mul(b.sub(b.number(1, chosen), chosen), node.input(2)))};
}

Values modulo(Builder &b, const Node &node)
{
    const ValueId x = node.input(0);
    const ValueId y = node.input(1);
    if (isFloatingPoint(b.element(x))) {
        const ValueId quotient = b.div(x, y);
        return {b.sub(
            x,
            b.mul(b.mul(b.op("Sign", {quotient}), b.op("Floor", {b.op("Abs", {quotient})})), y))};
    }
    const auto truncated = [&](ValueId dividend) {
        return b.sub(dividend, b.mul(b.div(dividend, y), y));
    };
    const bool followsDividend = node.integer("fmod", 0) != 0 || !isSignedInteger(b.element(x));
    return {followsDividend ? truncated(x) : truncated(b.add(truncated(x), y))};
}

Values pairwise(Builder &b, const Node &node)
{
    const bool isSum = node.is("Sum") || node.is("Mean");
    ValueId result = node.input(0);
    for (size_t i = 1; i < node.inputs.size(); ++i) {
        const ValueId next = node.inputs[i];
        if (isSum)
            result = b.add(result, next);
        else if (node.inputs.size() > 2)
            result = b.op(node.op, {result, next});
        else
            result =
                b.op("Where",
                     {b.op("Less", node.is("Min") ? Values{next, result} : Values{result, next}),
                      next, result});
    }
    return {node.is("Mean") ? b.times(result, 1.0 / double(node.inputs.size())) : result};
}

Values power(Builder &b, const Node &node)
{
    const ValueId x = node.input(0);
    const auto exponent = b.uniformValue(node.input(1));
    if (elementCount(b.shape(node.input(1))) != 1 || b.rank(node.input(1)) > b.rank(x) || !exponent)
        refuse(Tr::tr("The exponent is not one constant number."));
    if (exponent == 0.5 || exponent == -0.5)
        return {exponent > 0 ? b.op("Sqrt", {x}) : b.op("Reciprocal", {b.op("Sqrt", {x})})};
    if (exponent != std::floor(*exponent) || exponent < 1 || exponent > 8)
        refuse(Tr::tr("The exponent is not a whole number from 1 to 8, or a half."));
    ValueId product = x;
    for (int i = 1; i < exponent; ++i)
        product = b.mul(product, x);
    return {product};
}

Values composedReduction(Builder &b, const Node &node)
{
    const auto summed = [&](ValueId x) {
        const ValueId axes =
            node.attribute("axes") ? b.ints(node.attributeOr("axes", Ints())) : node.input(1);
        return b.op("ReduceSum", {x, axes},
                    {{"keepdims", node.integer("keepdims", 1)},
                     {"noop_with_empty_axes", node.integer("noop_with_empty_axes", 0)}});
    };
    const ValueId x = node.input(0);
    if (node.is("ReduceL1"))
        return {summed(b.op("Abs", {x}))};
    if (node.is("ReduceLogSum"))
        return {b.op("Log", {summed(x)})};
    return {node.is("ReduceL2") ? b.op("Sqrt", {summed(b.mul(x, x))}) : summed(b.mul(x, x))};
}

Values triangle(Builder &b, const Node &node)
{
    const ValueId x = node.input(0);
    const auto positions = [&](int64_t axis) {
        return b.op("Range", {b.integer(0), b.squeeze(b.dims(x, {axis}), {0}), b.integer(1)});
    };
    const ValueId diagonal = b.add(b.unsqueeze(positions(-2), {1}), node.input(1));
    const ValueId isCut =
        b.op("Less", node.integer("upper", 1) != 0 ? Values{positions(-1), diagonal}
                                                   : Values{diagonal, positions(-1)});
    if (b.element(x) == ElementType::Bool)
        return {b.op("And", {x, b.op("Not", {isCut})})};
    return {b.op("Where", {isCut, b.number(0, x), x})};
}

Values mirroredLess(Builder &b, const Node &node)
{
    return {b.op("Less", {node.input(1), node.input(0)})};
}

Values exclusiveOr(Builder &b, const Node &node)
{
    return {b.op("And", {b.op("Or", node.inputs), b.op("Not", {b.op("And", node.inputs)})})};
}

Values unequalToItself(Builder &b, const Node &node)
{
    return {b.op("Not", {b.op("Equal", {node.input(0), node.input(0)})})};
}

Values timesMinusOne(Builder &b, const Node &node)
{
    return {b.times(node.input(0), -1)};
}

Values oneOver(Builder &b, const Node &node)
{
    return {b.div(b.number(1, node.input(0)), node.input(0))};
}

Values addedNegative(Builder &b, const Node &node)
{
    if (b.sourceOpset < 7
        || (isInteger(b.element(node.input(0))) && !isSignedInteger(b.element(node.input(0)))))
        refuse(Tr::tr("The operands cannot be negated."));
    return {b.add(node.input(0), b.times(node.input(1), -1))};
}

Values castLike(Builder &b, const Node &node)
{
    Attributes attributes = node.attributes;
    attributes.emplace_back("to", int64_t(b.element(node.input(1))));
    return {b.op("Cast", {node.input(0)}, attributes)};
}

} // namespace

Rules logicDecompositions()
{
    return {
        decomposition("decompose-or-equal", {"LessOrEqual", "GreaterOrEqual"}, orEqual),
        decomposition("decompose-greater", {"Greater"}, mirroredLess),
        decomposition("decompose-xor", {"Xor"}, exclusiveOr),
        decomposition("decompose-isnan", {"IsNaN"}, unequalToItself),
        decomposition("decompose-neg", {"Neg"}, timesMinusOne),
        decomposition("decompose-reciprocal", {"Reciprocal"}, oneOver),
        decomposition("decompose-sub", {"Sub"}, addedNegative),
        decomposition("decompose-castlike", {"CastLike"}, castLike),
        decomposition("decompose-where", {"Where"}, where),
        decomposition("decompose-mod", {"Mod"}, modulo),
        decomposition("decompose-pow", {"Pow"}, power),
        decomposition("decompose-trilu", {"Trilu"}, triangle),
        decomposition("decompose-variadic", {"Sum", "Mean", "Min", "Max"}, pairwise),
        decomposition("decompose-reduction",
                      {"ReduceL1", "ReduceL2", "ReduceLogSum", "ReduceSumSquare"},
                      composedReduction),
    };
}

} // namespace opmend
