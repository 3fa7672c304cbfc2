#include "counting.h"

#include "core/rewrite/rules/common/idioms.h"
#include "core/rewrite/rules/common/tables.h"
#include "decomposition.h"

#include <cmath>

namespace opmend {
namespace {

/// Moves the entries on by `distance`, or back if that is negative. Zeros fill the gap.
ValueId shiftedAlong(Builder &b, ValueId x, int64_t axis, int64_t distance)
{
    const int64_t length = b.size(x, axis);
    const ValueId gap = filledLike(b, x, axis, std::abs(distance), 0);
    if (std::abs(distance) == length)
        return gap;
    return distance > 0 ? b.concat({gap, b.slice(x, axis, 0, length - distance)}, axis)
                        : b.concat({b.slice(x, axis, -distance, length), gap}, axis);
}

/// Each step doubles the run that an entry has summed.
Values runningSumsByDoubling(Builder &b, const Node &node)
{
    ValueId x = node.input(0);
    const int64_t axis = b.axis(x, b.firstInteger(node.input(1)));
    const int64_t length = tableSize({b.size(x, axis)});
    const int64_t direction = node.integer("reverse", 0) != 0 ? -1 : 1;
    if (node.integer("exclusive", 0) != 0)
        x = shiftedAlong(b, x, axis, direction);
    for (int64_t distance = 1; distance < length; distance *= 2)
        x = b.add(x, shiftedAlong(b, x, axis, direction * distance));
    return {x};
}

/// ONNX's own definition is a Loop, which does for the rest.
Values rangeOfFixedLength(Builder &b, const Node &node)
{
    const auto &shape = b.fact(node.output(0)).type.shape;
    if (!shape || shape->size() != 1 || !shape->front().number())
        return {};
    const Ints steps = firstIntegers(tableSize(numbersOf(*shape)));
    const ValueId counts =
        b.constant(b.element(node.input(0)), {std::ssize(steps)}, {steps.begin(), steps.end()});
    return {b.add(b.uniformValue(node.input(2)) == 1 ? counts : b.mul(counts, node.input(2)),
                  node.input(0))};
}

Values oneHotByComparing(Builder &b, const Node &node)
{
    const int64_t depth = tableSize({b.firstInteger(node.input(1))});
    const int64_t axis = checkedIndex(node.integer("axis", -1), b.rank(node.input(0)) + 1);
    ValueId indices = b.cast(node.input(0), ElementType::Int64);
    if (b.sourceOpset >= 11)
        indices = indicesFromFront(b, indices, b.integer(depth));
    indices = b.unsqueeze(indices, {axis});
    const Ints classes = firstIntegers(depth);
    const ValueId isHot =
        b.op("Equal", {indices, tableAlong(b, indices, axis, {classes.begin(), classes.end()})});
    const ValueId values = node.input(2);
    if (isKnownConstant(b, values) && b.elements(values).reals() == std::vector{0.0, 1.0})
        return {b.cast(isHot, b.element(values))};
    return {b.op("Where", {isHot, b.slice(values, 0, 1, 2), b.slice(values, 0, 0, 1)})};
}

/// Each entry that none beats bids the more, the nearer it is to the preferred end.
Values positionOfExtreme(Builder &b, const Node &node)
{
    const ValueId x = node.input(0);
    const int64_t axis = b.axis(x, node.integer("axis", 0));
    const int64_t length = tableSize({b.size(x, axis)});
    const bool prefersLast = node.integer("select_last_index", 0) != 0;
    const bool isMax = node.is("ArgMax");
    const ValueId extreme = b.reduce(isMax ? "ReduceMax" : "ReduceMin", x, {axis});
    const ValueId isBeaten =
        b.cast(b.op("Less", isMax ? Values{x, extreme} : Values{extreme, x}), ElementType::Float);
    std::vector<double> bids(length);
    for (int64_t i = 0; i < length; ++i)
        bids[i] = double(prefersLast ? i : -i);
    const ValueId offers =
        b.add(b.times(isBeaten, double(-length)), tableAlong(b, isBeaten, axis, bids));
    const ValueId best = b.reduce("ReduceMax", offers, {axis}, node.integer("keepdims", 1) != 0);
    return {b.cast(b.times(best, prefersLast ? 1 : -1), ElementType::Int64)};
}

Values responseNormByShifts(Builder &b, const Node &node)
{
    constexpr int64_t mostShifts = 64;
    const ValueId x = atLeastFloat32(b, node.input(0));
    const int64_t size = tableSize({node.integer("size", 0)});
    if (size > mostShifts)
        refuse(Tr::tr("It would take more than %1 pieces.").arg(mostShifts));
    const ValueId squares = b.mul(x, x);
    ValueId sums = squares;
    for (int64_t distance = -(size / 2); distance <= (size - 1) / 2; ++distance) {
        if (distance != 0 && std::abs(distance) < b.size(x, 1))
            sums = b.add(sums, shiftedAlong(b, squares, 1, distance));
    }
    const ValueId base = b.plus(b.times(sums, node.attributeOr("alpha", 1e-4F) / double(size)),
                                node.attributeOr("bias", 1.0F));
    const ValueId factor = b.op("Pow", {base, b.number(-node.attributeOr("beta", 0.75F), x)});
    return {b.cast(b.mul(x, factor), b.element(node.input(0)))};
}

} // namespace

Rules countingDecompositions()
{
    return {
        decomposition("decompose-cumsum", {"CumSum"}, runningSumsByDoubling),
        decomposition("decompose-range", {"Range"}, rangeOfFixedLength),
        decomposition("decompose-one-hot", {"OneHot"}, oneHotByComparing),
        decomposition("decompose-arg-extreme", {"ArgMax", "ArgMin"}, positionOfExtreme),
        decomposition("decompose-lrn", {"LRN"}, responseNormByShifts),
    };
}

} // namespace opmend
