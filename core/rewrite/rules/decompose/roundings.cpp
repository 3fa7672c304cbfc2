#include "roundings.h"

#include "core/rewrite/rules/common/finiteness.h"
#include "core/rewrite/rules/common/idioms.h"
#include "decomposition.h"

namespace opmend {
namespace {

/// 1 where the first is greater, and else 0.
ValueId oneIfGreater(Builder &b, ValueId first, ValueId second)
{
    return b.cast(b.op("Greater", {first, second}), b.element(first));
}

Values absoluteByRelu(Builder &b, const Node &node)
{
    const ValueId x = node.input(0);
    if (isInteger(b.element(x)))
        return {isSignedInteger(b.element(x)) ? b.op("Max", {x, b.times(x, -1)}) : x};
    return {b.add(b.op("Relu", {x}), b.op("Relu", {b.times(x, -1)}))};
}

Values signByComparing(Builder &b, const Node &node)
{
    const ValueId x = node.input(0);
    const ValueId zero = b.number(0, x);
    const ValueId sign = b.sub(oneIfGreater(b, x, zero), oneIfGreater(b, zero, x));
    if (isInteger(b.element(x)) || isProvablyFinite(b, x))
        return {sign};
    // Tanh is finite but at NaN.
    return {b.add(sign, b.times(b.op("Tanh", {x}), 0))};
}

Values ceilingByFloor(Builder &b, const Node &node)
{
    return {b.times(b.op("Floor", {b.times(node.input(0), -1)}), -1)};
}

Values floorByRounding(Builder &b, const Node &node)
{
    const ValueId x = atLeastFloat32(b, node.input(0));
    // Round and Floor would be built from each other without end.
    if (!isFloatingPoint(b.element(x)))
        refuse(Tr::tr("The node's inputs or attributes do not fit its operator."));
    const ValueId nearest = b.op("Round", {x});
    return {b.cast(b.sub(nearest, oneIfGreater(b, nearest, x)), b.element(node.input(0)))};
}

/// A tie goes up from an odd number, for which the threshold is the float just below a half.
Values roundingByFloor(Builder &b, const Node &node)
{
    const ValueId x = atLeastFloat32(b, node.input(0));
    const ValueId lower = b.op("Floor", {x});
    const ValueId parity = b.sub(lower, b.times(b.op("Floor", {b.times(lower, 0.5)}), 2));
    const double step = b.element(x) == ElementType::Double ? 0x1p-54 : 0x1p-25;
    const ValueId threshold = b.plus(b.times(parity, -step), 0.5);
    return {b.cast(b.add(lower, oneIfGreater(b, b.sub(x, lower), threshold)),
                   b.element(node.input(0)))};
}

} // namespace

Rules roundingDecompositions()
{
    return {
        decomposition("decompose-abs", {"Abs"}, absoluteByRelu),
        decomposition("decompose-sign", {"Sign"}, signByComparing),
        decomposition("decompose-ceil", {"Ceil"}, ceilingByFloor),
        decomposition("decompose-floor", {"Floor"}, floorByRounding),
        decomposition("decompose-round", {"Round"}, roundingByFloor),
    };
}

} // namespace opmend
