#include "gathers.h"

#include "core/rewrite/rules/common/idioms.h"
#include "core/rewrite/rules/common/tables.h"
#include "decomposition.h"

namespace opmend {
namespace {

/// For each element of a tensor shaped `picks`: where it lies in the flattened data, but for
/// `axis`.
Ints flatOffsets(const Ints &data, const Ints &picks, int64_t axis)
{
    Ints offsets{0};
    for (int64_t i = 0; i < std::ssize(data); ++i) {
        Ints longer;
        for (const int64_t offset : offsets) {
            for (int64_t position = 0; position < picks[i]; ++position)
                longer.push_back(offset * data[i] + (i == axis ? 0 : position));
        }
        offsets = std::move(longer);
    }
    return offsets;
}

/// GatherND on the full coordinates of each element, which works at any size.
Values gatherElementsByCoordinates(Builder &b, const Node &node, int64_t axis)
{
    const ValueId indices = b.cast(node.input(1), ElementType::Int64);
    const int64_t rank = b.rank(indices);
    Values coordinates;
    for (int64_t i = 0; i < rank; ++i) {
        Ints column(rank, 1);
        column[i] = -1;
        coordinates.push_back(b.unsqueeze(
            i == axis ? indices
                      : b.op("Expand", {b.reshape(positionsAlong(b, indices, i), column),
                                        b.op("Shape", {indices})}),
            {rank}));
    }
    return {b.op("GatherND", {node.input(0), b.concat(coordinates, rank)})};
}

Values gatherElements(Builder &b, const Node &node)
{
    const ValueId x = node.input(0);
    const ValueId indices = node.input(1);
    const int64_t axis = b.axis(x, node.integer("axis", 0));
    if (b.rank(x) != b.rank(indices))
        refuse(Tr::tr("Data and indices differ in rank."));
    if (!isStatic(b.shape(x)) || !isStatic(b.shape(indices))
        || !provablyAtMost(elementCount(b.shape(indices)), 1 << 22)
        || !provablyAtMost(elementCount(b.shape(x)), INT32_MAX))
        return gatherElementsByCoordinates(b, node, axis);

    const Ints data = staticShape(b, x);
    const int64_t stride = *elementCount(Shape(data.begin() + axis + 1, data.end())).number();
    Ints offsets = flatOffsets(data, staticShape(b, indices), axis);
    const bool isConstant = isKnownConstant(b, indices);
    const Ints picks = isConstant ? b.integers(indices) : Ints();
    for (size_t i = 0; i < picks.size(); ++i)
        offsets[i] += (picks[i] < 0 ? picks[i] + data[axis] : picks[i]) * stride;
    ValueId flat =
        b.constant(b.element(indices), staticShape(b, indices), {offsets.begin(), offsets.end()});
    if (!isConstant)
        flat = b.add(b.times(indicesFromFront(b, indices, b.number(double(data[axis]), indices)),
                             double(stride)),
                     flat);
    return {b.op("Gather", {b.reshape(x, {-1}), flat})};
}

Values gatherND(Builder &b, const Node &node)
{
    const ValueId x = node.input(0);
    const int64_t batchAxes = node.integer("batch_dims", 0);
    const int64_t indexed = batchAxes + b.size(node.input(1), -1);
    if (indexed == 1 && !isKnownConstant(b, node.input(1)))
        return {b.op("Gather", {x, b.squeeze(node.input(1), {b.rank(node.input(1)) - 1})})};
    return {b.op("Gather", {withLeadingAxesMerged(b, x, indexed),
                            rowsOfCoordinates(b, x, node.input(1), batchAxes)})};
}

} // namespace

Ints flatElementPositions(Builder &b, ValueId x, ValueId indices, int64_t axis)
{
    const Ints data = staticShape(b, x);
    const Ints picks = b.integers(indices);
    const int64_t stride = tableSize({data.begin() + axis + 1, data.end()});
    Ints positions = flatOffsets(data, staticShape(b, indices), axis);
    for (size_t i = 0; i < picks.size(); ++i)
        positions[i] += checkedIndex(picks[i], data[axis]) * stride;
    return positions;
}

ValueId withLeadingAxesMerged(Builder &b, ValueId x, int64_t count)
{
    if (count == 1)
        return x;
    const Ints axes = firstIntegers(b.rank(x));
    if (count < 0 || count > std::ssize(axes))
        refuse(Tr::tr("The node's inputs or attributes do not fit its operator."));
    return reshapeToSizes(b, x,
                          b.concat({sizeProduct(b, x, {axes.begin(), axes.begin() + count}),
                                    b.dims(x, {axes.begin() + count, axes.end()})},
                                   0));
}

ValueId rowsOfCoordinates(Builder &b, ValueId x, ValueId coordinates, int64_t batchAxes)
{
    const int64_t depth = b.size(coordinates, -1);
    const int64_t last = b.rank(coordinates) - 1;
    if (depth < 1)
        refuse(Tr::tr("A tensor is empty, or too large for this form."));
    if (isKnownConstant(b, coordinates) && batchAxes == 0
        && isStatic(std::span<const Dim>(b.shape(x)).first(std::min(depth, b.rank(x))))) {
        const Ints all = b.integers(coordinates);
        Ints sizes = firstIntegers(depth);
        for (int64_t &size : sizes)
            size = b.size(x, size);
        Ints rows(all.size() / depth);
        for (size_t i = 0; i < all.size(); ++i)
            rows[i / depth] =
                rows[i / depth] * sizes[i % depth] + checkedIndex(all[i], sizes[i % depth]);
        Ints dims = staticShape(b, coordinates);
        dims.pop_back();
        return indexTable(b, dims, rows);
    }
    ValueId rows;
    for (int64_t axis = 0; axis < batchAxes + depth; ++axis) {
        const ValueId size = b.dims(x, {axis});
        ValueId position;
        if (axis < batchAxes) {
            Ints column(last + 1 - axis, 1);
            column.front() = -1;
            position = b.reshape(positionsAlong(b, coordinates, axis), column);
        } else {
            position =
                indicesFromFront(b, slicedAt(b, coordinates, last, {axis - batchAxes}), size);
        }
        rows = rows ? b.add(b.mul(rows, size), position) : position;
    }
    return b.squeeze(rows, {last});
}

Rules gatherDecompositions()
{
    return {
        decomposition("decompose-gather-elements", {"GatherElements"}, gatherElements),
        decomposition("decompose-gather-nd", {"GatherND"}, gatherND),
    };
}

} // namespace opmend
