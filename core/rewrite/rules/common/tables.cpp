#include "tables.h"

namespace opmend {

bool isKnownConstant(const Builder &b, ValueId id)
{
    return id && (b.isStored(id) || b.fact(id).isNumeric());
}

Ints staticShape(const Builder &b, ValueId x)
{
    Ints sizes = firstIntegers(b.rank(x));
    for (int64_t &size : sizes)
        size = b.size(x, size);
    return sizes;
}

int64_t tableSize(const Ints &sizes)
{
    constexpr int64_t mostEntries = 1 << 24;
    const auto count = elementCount(Shape(sizes.begin(), sizes.end())).number();
    if (!count || *count > mostEntries
        || std::ranges::any_of(sizes, [](int64_t size) { return size < 1; }))
        refuse(Tr::tr("A tensor is empty, or too large for this form."));
    return *count;
}

int64_t checkedIndex(int64_t index, int64_t size)
{
    if (index < -size || index >= size)
        refuse(Tr::tr("An index is out of range."));
    return index < 0 ? index + size : index;
}

ValueId indexTable(Builder &b, const Ints &dims, const Ints &indices)
{
    return b.constant(makeTensor(ElementType::Int64, dims, indices));
}

ValueId tableAlong(Builder &b, ValueId x, int64_t axis, const std::vector<double> &values)
{
    Ints dims(b.rank(x), 1);
    dims[b.axis(x, axis)] = std::ssize(values);
    return b.constant(b.element(x), dims, values);
}

ValueId filledLike(Builder &b, ValueId x, int64_t axis, int64_t length, double value)
{
    Shape shape = b.shape(x);
    shape[b.axis(x, axis)] = length;
    if (isStatic(shape) && provablyAtMost(elementCount(shape), 1 << 20)) {
        return b.constant(b.element(x), numbersOf(shape),
                          std::vector<double>(*elementCount(shape).number(), value));
    }
    Values sizes;
    for (int64_t i = 0; i < std::ssize(shape); ++i)
        sizes.push_back(i == b.axis(x, axis) ? b.ints({length}) : b.dims(x, {i}));
    return b.op("Expand", {b.number(value, x), b.concat(sizes, 0)});
}

ValueId indicesFromFront(Builder &b, ValueId indices, ValueId size)
{
    const ValueId isNegative = b.op("Less", {indices, b.number(0, indices)});
    return b.add(indices, b.mul(b.cast(isNegative, b.element(indices)), size));
}

ValueId gatheredAt(Builder &b, ValueId x, int64_t axis, const Ints &positions)
{
    if (b.shape(x)[axis] == std::ssize(positions) && positions == firstIntegers(positions.size()))
        return x;
    return b.op("Gather", {x, b.ints(positions)}, {{"axis", axis}});
}

ValueId joinedRuns(Builder &b, const std::vector<Pick> &picks, int64_t axis)
{
    constexpr size_t mostRuns = 256;
    std::map<std::tuple<ValueId, int64_t, int64_t>, ValueId> slices;
    Values runs;
    for (size_t first = 0, next = 0; first < picks.size(); first = next) {
        const auto [from, start] = picks[first];
        int64_t end = start + 1;
        // A run that is counted from the back ends with the axis.
        for (++next; next < picks.size() && picks[next] == Pick{from, end} && end != 0; ++next)
            ++end;
        if (runs.size() == mostRuns)
            refuse(Tr::tr("It would take more than %1 pieces.").arg(mostRuns));
        ValueId &slice = slices[{from, start, end}];
        if (!slice)
            slice = start == 0 && b.shape(from)[axis] == end
                        ? from
                        : b.slice(from, axis, start, end == 0 ? INT32_MAX : end);
        runs.push_back(slice);
    }
    if (runs.empty())
        refuse(Tr::tr("A tensor is empty, or too large for this form."));
    return b.concat(runs, axis);
}

ValueId slicedAt(Builder &b, ValueId x, int64_t axis, const Ints &positions)
{
    std::vector<Pick> picks;
    picks.reserve(positions.size());
    for (const int64_t position : positions)
        picks.push_back({x, position});
    return joinedRuns(b, picks, axis);
}

} // namespace opmend
