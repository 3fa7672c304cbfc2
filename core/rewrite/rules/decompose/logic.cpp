#include "logic.h"

#include "core/rewrite/rules/common/finiteness.h"
#include "core/rewrite/rules/common/idioms.h"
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

/// Where each element of `x` lies when it is flattened, in the shape of `x`.
ValueId flatPositions(Builder &b, ValueId x)
{
    const auto &shape = b.fact(x).type.shape;
    if (const auto count = shape ? elementCount(*shape).number() : std::nullopt;
        count && *count <= 4096 && isStatic(*shape))
        return b.constant(makeTensor(ElementType::Int64, numbersOf(*shape), firstIntegers(*count)));
    return reshapeToSizes(b, b.op("Range", {b.integer(0), b.op("Size", {x}), b.integer(1)}),
                          b.op("Shape", {x}));
}

/// Computes only the positions, so whatever the side that is not chosen holds does no harm.
ValueId whereAsGather(Builder &b, ValueId condition, ValueId chosen, ValueId other)
{
    const ValueId both = b.concat({b.reshape(other, {-1}), b.reshape(chosen, {-1})}, 0);
    const ValueId behindOther = b.add(flatPositions(b, chosen), b.op("Size", {other}));
    const ValueId picks = whereAsArithmetic(b, condition, behindOther, flatPositions(b, other));
    return b.op("Gather", {both, picks});
}

Values where(Builder &b, const Node &node)
{
    const ValueId condition = node.input(0);
    const ValueId chosen = node.input(1);
    const ValueId other = node.input(2);
    if (b.element(chosen) == ElementType::Bool)
        return {b.op("Or", {b.op("And", {condition, chosen}),
                            b.op("And", {b.op("Not", {condition}), other})})};
    if (isInteger(b.element(chosen)) || (isProvablyFinite(b, chosen) && isProvablyFinite(b, other)))
        return {whereAsArithmetic(b, condition, chosen, other)};
    return {whereAsGather(b, condition, chosen, other)};
}

/// Dividing by one of these neither rounds nor overflows.
bool isWholePowerOfTwo(std::optional<double> value)
{
    int exponent = 0;
    return value && std::abs(std::frexp(*value, &exponent)) == 0.5 && exponent >= 1;
}

Values modulo(Builder &b, const Node &node)
{
    const ValueId x = node.input(0);
    const ValueId y = node.input(1);
    const ElementType type = b.element(x);
    const bool followsDividend = node.integer("fmod", 0) != 0;
    const std::optional<double> divisor = b.uniformValue(y);
    if (isFloatingPoint(type)) {
        if (!followsDividend || !isWholePowerOfTwo(divisor))
            refuse(
                Tr::tr("On floats the quotient is rounded, so the result can be off by the whole "
                       "divisor. The rewrite “mod-to-floor” does it approximately."));
        return {modByRounding(b, node)};
    }
    const auto truncated = [&](ValueId dividend) {
        return b.sub(dividend, b.mul(b.div(dividend, y), y));
    };
    const ValueId rest = truncated(x);
    if (followsDividend || !isSignedInteger(type))
        return {rest};
    // The rest and a larger divisor can overflow when they are added.
    if (divisor && std::abs(*divisor) < std::ldexp(1, elementBits(type) - 2))
        return {truncated(b.add(rest, y))};
    const ValueId signsDiffer = b.op("Less", {b.mul(rest, b.op("Sign", {y})), b.number(0, y)});
    return {b.add(rest, b.mul(b.cast(signsDiffer, type), y))};
}

/// Min or Max of two, which is NaN if either is.
ValueId extremeByWhere(Builder &b, const Node &node)
{
    ValueId kept = node.input(0);
    ValueId rival = node.input(1);
    const auto mayBeNaN = [&](ValueId x) {
        return isFloatingPoint(b.element(x)) && !isProvablyFinite(b, x);
    };
    if (mayBeNaN(rival))
        std::swap(kept, rival);
    ValueId rivalWins = b.op("Less", node.is("Min") ? Values{rival, kept} : Values{kept, rival});
    if (mayBeNaN(rival))
        rivalWins = b.op("Or", {rivalWins, b.op("IsNaN", {rival})});
    return b.op("Where", {rivalWins, rival, kept});
}

Values pairwise(Builder &b, const Node &node)
{
    const bool isSum = node.is("Sum") || node.is("Mean");
    if (!isSum && node.inputs.size() == 2)
        return {extremeByWhere(b, node)};
    const auto operand = [&](size_t i) {
        return node.is("Mean") ? atLeastFloat32(b, node.input(i)) : node.input(i);
    };
    ValueId result = operand(0);
    for (size_t i = 1; i < node.inputs.size(); ++i)
        result = b.op(isSum ? "Add" : node.op, {result, operand(i)});
    if (!node.is("Mean"))
        return {result};
    return {b.cast(b.times(result, 1.0 / double(node.inputs.size())), b.element(node.input(0)))};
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

/// Another reduction over the axes of `node`.
ValueId reducedLike(Builder &b, const Node &node, const char *op, ValueId x, bool keepsDims)
{
    const ValueId axes =
        node.attribute("axes") ? b.ints(node.attributeOr("axes", Ints())) : node.input(1);
    return b.op(op, {x, axes},
                {{"keepdims", int64_t(keepsDims)},
                 {"noop_with_empty_axes", node.integer("noop_with_empty_axes", 0)}});
}

Values composedReduction(Builder &b, const Node &node)
{
    const auto summed = [&](ValueId x) {
        return reducedLike(b, node, "ReduceSum", x, node.integer("keepdims", 1) != 0);
    };
    const ValueId x = node.input(0);
    if (node.is("ReduceL1"))
        return {summed(b.op("Abs", {x}))};
    if (node.is("ReduceSumSquare"))
        return {summed(b.mul(x, x))};
    const ValueId wide = atLeastFloat32(b, x);
    return {b.cast(node.is("ReduceL2") ? b.op("Sqrt", {summed(b.mul(wide, wide))})
                                       : b.op("Log", {summed(wide)}),
                   b.element(x))};
}

/// Shifted by the largest element, without which Exp overflows, as it does in ONNX's definition.
Values logSumExp(Builder &b, const Node &node)
{
    const ElementType type = b.element(node.input(0));
    const bool keepsDims = node.integer("keepdims", 1) != 0;
    if (isInteger(type))
        refuse(Tr::tr("On integers, runtimes differ in where they round."));
    const ValueId x = atLeastFloat32(b, node.input(0));
    // An infinite shift would give NaN.
    const double limit = largestValueOf(b.element(x));
    const ValueId shift = b.op("Clip", {reducedLike(b, node, "ReduceMax", x, true),
                                        b.number(-limit, x), b.number(limit, x)});
    const ValueId total = reducedLike(b, node, "ReduceSum", b.op("Exp", {b.sub(x, shift)}), true);
    const ValueId result = b.add(b.op("Log", {total}), shift);
    return {b.cast(keepsDims ? result : reducedLike(b, node, "ReduceSum", result, false), type)};
}

Values triangle(Builder &b, const Node &node)
{
    const ValueId x = node.input(0);
    const ValueId diagonals =
        b.sub(positionsAlong(b, x, -1), b.unsqueeze(positionsAlong(b, x, -2), {1}));
    const ValueId edge = node.input(1) ? node.input(1) : b.integer(0);
    const ValueId isCut = b.op("Less", node.integer("upper", 1) != 0 ? Values{diagonals, edge}
                                                                     : Values{edge, diagonals});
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

ValueId whereAsArithmetic(Builder &b, ValueId condition, ValueId chosen, ValueId other)
{
    const ValueId share = b.cast(condition, b.element(chosen));
    const ValueId taken = b.mul(share, chosen);
    return b.add(taken, b.mul(b.sub(b.number(1, share), share), other));
}

ValueId modByRounding(Builder &b, const Node &node)
{
    const ValueId quotient = b.div(node.input(0), node.input(1));
    const ValueId whole =
        node.integer("fmod", 0) != 0
            ? b.mul(b.op("Sign", {quotient}), b.op("Floor", {b.op("Abs", {quotient})}))
            : b.op("Floor", {quotient});
    return b.sub(node.input(0), b.mul(whole, node.input(1)));
}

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
        decomposition("decompose-log-sum-exp", {"ReduceLogSumExp"}, logSumExp),
    };
}

} // namespace opmend
