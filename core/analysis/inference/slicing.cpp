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

AxisSlice forwardSlice(const Dim &size, const Scalar &start, const Scalar &end, int64_t step)
{
    const Dim from = clampedIndex(start, size, 0, size);
    const Dim to = clampedIndex(end, size, 0, size);
    if (from == 0)
        return {from, step, ceilDiv(to, step)};
    // Said as a minimum, the length of a tail shows that it is fixed at most sizes.
    if (provablyEqual(to, size) && provablyAtMost(start.whole, -1) && from.isKnown())
        return {from, step, ceilDiv(minimum(size, start.whole * -1), step)};
    return {from, step, size == 0 ? Dim(0) : maximum(ceilDiv(to - from, step), 0)};
}

AxisSlice backwardSlice(const Dim &size, const Scalar &start, const Scalar &end, int64_t step)
{
    const Dim last = size - 1;
    const Dim from = minimum(clampedIndex(start, size, 0, last), last);
    const Dim to = meansToTheEnd(end.whole) ? Dim(-1) : clampedIndex(end, size, -1, last);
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

bool meansToTheEnd(const Dim &end)
{
    return end == INT32_MAX || end == INT64_MAX;
}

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
        const auto sliceAxis = (*steps)[i] > 0 ? forwardSlice : backwardSlice;
        slices[*axis] = sliceAxis((*shape)[*axis], (*starts)[i], (*ends)[i], (*steps)[i]);
    }
    return slices;
}

} // namespace opmend
