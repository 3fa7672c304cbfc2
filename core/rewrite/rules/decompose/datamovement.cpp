#include "datamovement.h"

#include "core/rewrite/engine/operands.h"
#include "core/rewrite/rules/common/idioms.h"
#include "decomposition.h"

namespace opmend {
namespace {

Values expand(Builder &b, const Node &node)
{
    const Shape from = b.shape(node.input(0));
    const Shape to = b.shape(node.output(0));
    if (from.size() > to.size())
        refuse(Tr::tr("The shapes do not broadcast."));
    ValueId x = b.unsqueeze(node.input(0), firstIntegers(to.size() - from.size()));
    for (int64_t axis = 0; axis < std::ssize(to); ++axis) {
        if (provablyEqual(b.shape(x)[axis], to[axis]))
            continue;
        const int64_t count = b.size(node.output(0), axis);
        if (b.size(x, axis) != 1 || count < 1)
            refuse(Tr::tr("The shapes do not broadcast."));
        Ints repeats(to.size(), 1);
        repeats[axis] = count;
        x = count <= 16 ? b.concat(Values(count, x), axis) : b.op("Tile", {x, b.ints(repeats)});
    }
    return {x};
}

Values tile(Builder &b, const Node &node)
{
    expectForm(node, 2, {});
    ValueId x = node.input(0);
    const Ints repeats = b.integers(node.input(1));
    for (int64_t axis = 0; axis < std::ssize(repeats); ++axis) {
        if (repeats[axis] < 1 || repeats[axis] > 1024)
            refuse(Tr::tr("It repeats %1 times, which a Concat should not.").arg(repeats[axis]));
        x = b.concat(Values(repeats[axis], x), axis);
    }
    return {x};
}

Values split(Builder &b, const Node &node)
{
    const int64_t axis = b.axis(node.input(0), node.integer("axis", 0));
    Values parts;
    int64_t start = 0;
    for (const ValueId output : node.outputs) {
        const int64_t end = start + b.size(output, axis);
        parts.push_back(b.slice(node.input(0), axis, std::exchange(start, end), end));
    }
    return parts;
}

Values pixelShuffle(Builder &b, const Node &node)
{
    const ValueId x = node.input(0);
    const int64_t block = node.integer("blocksize", 1);
    if (block < 1)
        refuse(Tr::tr("Its blocksize is not positive."));
    const int64_t channels = b.size(x, 1);
    const auto reshaped = [&](ValueId data, const Ints &leading, const Values &rest) {
        Values parts{b.dims(x, {0}), b.ints(leading)};
        parts.insert(parts.end(), rest.begin(), rest.end());
        return reshapeToSizes(b, data, b.concat(parts, 0));
    };
    const ValueId area = b.dims(x, {2, 3});
    const bool isChannelFirst = node.attributeOr("mode", std::string()) == "CRD";
    if (node.is("SpaceToDepth")) {
        const ValueId smaller = b.div(area, b.ints({block}));
        const ValueId blocks = reshaped(x, {channels},
                                        {b.slice(smaller, 0, 0, 1), b.ints({block}),
                                         b.slice(smaller, 0, 1, 2), b.ints({block})});
        return {reshaped(
            b.transpose(blocks, isChannelFirst ? Ints{0, 1, 3, 5, 2, 4} : Ints{0, 3, 5, 1, 2, 4}),
            {channels * block * block}, {smaller})};
    }
    const int64_t fewer = channels / block / block;
    const ValueId blocks =
        reshaped(x, isChannelFirst ? Ints{fewer, block, block} : Ints{block, block, fewer}, {area});
    return {reshaped(
        b.transpose(blocks, isChannelFirst ? Ints{0, 1, 4, 2, 5, 3} : Ints{0, 3, 4, 1, 5, 2}),
        {fewer}, {b.times(area, double(block))})};
}

ValueId flattenedSizes(Builder &b, const Node &node)
{
    const ValueId x = node.input(0);
    const int64_t axis = node.integer("axis", 1);
    const Ints all = firstIntegers(b.rank(x));
    const auto cut = all.begin() + (axis == b.rank(x) ? axis : b.axis(x, axis));
    return b.concat(
        {sizeProduct(b, x, Ints(all.begin(), cut)), sizeProduct(b, x, Ints(cut, all.end()))}, 0);
}

/// The sizes that a Squeeze or Unsqueeze gives.
ValueId sizesAroundUnitAxes(Builder &b, const Node &node)
{
    const ValueId x = node.input(0);
    const ValueId longer = node.is("Squeeze") ? x : node.output(0);
    Ints units = b.rewriter().nodeFacts(node).list("axes", 1).value_or(Ints());
    if (units.empty())
        refuse(Tr::tr("Its axes are not known."));
    for (int64_t &unit : units)
        unit = b.axis(longer, unit);
    Values sizes;
    for (int64_t axis = 0, kept = 0; axis < b.rank(longer); ++axis) {
        if (std::ranges::count(units, axis) == 0)
            sizes.push_back(b.dims(x, {longer == x ? axis : kept++}));
        else if (longer != x)
            sizes.push_back(b.ints({1}));
    }
    return b.concat(sizes, 0);
}

Values asReshape(Builder &b, const Node &node)
{
    const ValueId x = node.input(0);
    if (const auto target = targetForAnySize(b.fact(x).type.shape, b.shape(node.output(0))))
        return {b.reshape(x, *target)};
    return {reshapeToSizes(
        b, x, node.is("Flatten") ? flattenedSizes(b, node) : sizesAroundUnitAxes(b, node))};
}

Values globalPool(Builder &b, const Node &node)
{
    Ints axes = firstIntegers(b.rank(node.input(0)));
    std::erase_if(axes, [](int64_t axis) { return axis < 2; });
    return {b.reduce(node.is("GlobalMaxPool") ? "ReduceMax" : "ReduceMean", node.input(0), axes)};
}

} // namespace

Rules dataMovementDecompositions()
{
    return {
        decomposition("decompose-expand", {"Expand"}, expand),
        decomposition("decompose-tile", {"Tile"}, tile),
        decomposition("decompose-split", {"Split"}, split),
        decomposition("decompose-pixel-shuffle", {"DepthToSpace", "SpaceToDepth"}, pixelShuffle),
        decomposition("decompose-to-reshape", {"Flatten", "Squeeze", "Unsqueeze"}, asReshape),
        decomposition("decompose-global-pool", {"GlobalMaxPool", "GlobalAveragePool"}, globalPool),
    };
}

} // namespace opmend
