#include "slicing.h"

namespace opmend {
namespace {

/// Exporters write "to the end" as the largest int64 or int32.
constexpr int64_t beyondAnySize = INT32_MAX;

Dim clampedIndex(const Scalar &index, const Dim &size, const Dim &lowest, const Dim &highest)
{
    if (!size.number() && index.whole.number() >= beyondAnySize)
        return highest;
    if (!size.number() && index.whole.number() && index.whole.number() <= -beyondAnySize)
        return lowest;
    if (index.whole == 0 && highest == size)
        return 0;
    if (index.isNonNegative())
        return minimum(index.whole, highest);
    return provablyAtMost(index.whole, -1) ? maximum(index.whole + size, lowest) : Dim();
}

AxisSlice sliceAxis(const Dim &size, const Scalar &start, const Scalar &end, int64_t step)
{
    const Dim last = step > 0 ? size : size - 1;
    const Dim from = clampedIndex(start, size, 0, last);
    const Dim to = clampedIndex(end, size, step > 0 ? 0 : -1, last);
    if (from == 0 && step > 0)
        return {from, step, ceilDiv(to, step)};
    return {from, step, size == 0 ? Dim(0) : maximum(ceilDiv(to - from, step), 0)};
}

std::optional<Scalars> bounds(const NodeFacts &slice, const char *attribute, size_t input)
{
    if (const Scalars *values = slice.values(input))
        return *values;
    if (slice.has(input)) {
        const auto dims = slice.inputs[input]->dims();
        return dims ? std::optional(Scalars(dims->size())) : std::nullopt;
    }
    Scalars listed;
    for (const int64_t bound : slice.node.attributeOr(attribute, Attribute::Ints()))
        listed.push_back({bound});
    return listed;
}

} // namespace

std::optional<std::vector<AxisSlice>> slicesOf(const NodeFacts &slice)
{
    const Shape *shape = slice.shape(0);
    const auto starts = bounds(slice, "starts", 1);
    const auto ends = bounds(slice, "ends", 2);
    if (!shape || !starts || !ends)
        return std::nullopt;
    const size_t count = starts->size();
    const auto axes = slice.list("axes", 3, firstIntegers(count));
    const auto steps = slice.list("steps", 4, std::vector<int64_t>(count, 1));
    if (!axes || !steps || ends->size() != count || axes->size() != count || steps->size() != count)
        return std::nullopt;

    std::vector<AxisSlice> slices;
    for (const Dim &size : *shape)
        slices.push_back({.length = size});
    for (size_t i = 0; i < count; ++i) {
        const auto axis = axisIndex((*axes)[i], shape->size());
        if (!axis || (*steps)[i] == 0)
            return std::nullopt;
        slices[*axis] = sliceAxis((*shape)[*axis], (*starts)[i], (*ends)[i], (*steps)[i]);
    }
    return slices;
}

} // namespace opmend
