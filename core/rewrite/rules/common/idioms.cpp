#include "idioms.h"

namespace opmend {

ValueId atLeastFloat32(Builder &b, ValueId x)
{
    const ElementType type = b.fact(x).type.element;
    return isFloatingPoint(type) && elementBits(type) < 32 ? b.cast(x, ElementType::Float) : x;
}

ValueId positionsAlong(Builder &b, ValueId x, int64_t axis)
{
    if (const auto size = b.shape(x)[b.axis(x, axis)].number(); size && *size <= 1 << 16)
        return b.ints(firstIntegers(*size));
    return b.op("Range", {b.integer(0), b.squeeze(b.dims(x, {axis}), {0}), b.integer(1)});
}

ValueId sizeProduct(Builder &b, ValueId x, const Ints &axes)
{
    ValueId product;
    for (const int64_t axis : axes)
        product = b.mul(b.dims(x, {axis}), product);
    return product ? product : b.ints({1});
}

std::optional<Ints> targetForAnySize(const std::optional<Shape> &from, const Shape &to)
{
    std::optional<Ints> target = constantTarget(from, to);
    if (target && std::ranges::count(*target, 0) > 0 && std::ranges::count(*target, -1) > 0)
        return std::nullopt;
    return target;
}

ValueId reshapeToSizes(Builder &b, ValueId x, ValueId sizes)
{
    const std::optional<Shape> wanted = b.fact(sizes).dims();
    if (const auto target = wanted ? targetForAnySize(b.fact(x).type.shape, *wanted) : std::nullopt)
        return b.reshape(x, *target);
    if (b.opset() >= 14)
        return b.op("Reshape", {x, sizes}, {{"allowzero", int64_t(1)}});

    // Without allowzero a 0 copies the input's size, so the input is given a 0 in the same place.
    const int64_t rank = b.size(sizes, 0);
    Ints column{-1};
    Ints laterAxes;
    for (int64_t axis = 1; axis < rank; ++axis) {
        column.push_back(1);
        laterAxes.push_back(axis);
    }
    const ValueId emptied = b.op("Slice", {b.reshape(x, column), b.ints(Ints(laterAxes.size(), 0)),
                                           b.slice(sizes, 0, 1, rank), b.ints(laterAxes)});
    return b.op("Reshape", {emptied, sizes});
}

ValueId reshapeLike(Builder &b, ValueId x, ValueId like)
{
    const auto &wanted = b.fact(like).type.shape;
    if (const auto target = wanted ? targetForAnySize(b.fact(x).type.shape, *wanted) : std::nullopt)
        return b.reshape(x, *target);
    return reshapeToSizes(b, x, b.op("Shape", {like}));
}

} // namespace opmend
