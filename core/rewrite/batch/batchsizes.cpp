#include "batchsizes.h"

#include "core/model/nodeediting.h"

namespace opmend {
namespace {

/// How well an axis suits the batch, the best first.
enum class BatchFit { Alone, InFreeDimension, Leading, Merged, AmongFeatures };

bool dividesSize(const Dim &part, const Dim &whole)
{
    return part == 1 || provablyEqual(floorDiv(whole, part) * part, whole);
}

/// Where `axis` is among those that a Slice or Resize lists.
std::optional<int64_t> listedAt(const Builder &b, const Node &node, const Ints &axes, size_t axis)
{
    const auto found = std::ranges::find(axes, int64_t(axis),
                                         [&](int64_t each) { return b.axis(node.input(0), each); });
    return found == axes.end() ? std::nullopt : std::optional(found - axes.begin());
}

size_t slicedAxisCount(const Builder &b, const Node &node)
{
    return node.input(1) ? size_t(b.size(node.input(1), 0))
                         : node.attributeOr("starts", Ints()).size();
}

void sliceWholeAxis(Builder &b, Node &node, size_t axis)
{
    const size_t count = slicedAxisCount(b, node);
    const auto index = slicedAt(b, node, axis);
    if (!index)
        return;
    const auto set = [&](const char *attribute, size_t input, int64_t entry) {
        if (Ints listed = node.attributeOr(attribute, Ints()); !listed.empty()) {
            listed.at(*index) = entry;
            setAttribute(node, {attribute, listed});
        } else if (node.input(input)) {
            const Shape known = b.fact(node.input(input)).dims().value_or(Shape(count));
            if (known[*index] != entry && (entry < INT32_MAX || known[*index].number() < entry))
                node.inputs[input] = withListEntry(b, node.input(input), *index, b.ints({entry}));
        }
    };
    set("starts", 1, 0);
    set("ends", 2, INT32_MAX);
    set("steps", 4, 1);
}

} // namespace

std::optional<BatchPlace> placeAfterReshape(const BatchLayout &layout, const Dim &depth,
                                            const Shape &result, std::optional<size_t> freeAxis)
{
    if (result.empty() && layout.canMove())
        return BatchPlace::inScalar();
    // The samples keep their place in the flat order. At size 1 several axes can hold that place.
    std::multimap<BatchFit, BatchPlace> places;
    for (size_t axis = 0; axis < result.size(); ++axis) {
        const Dim before = elementCount(std::span(result).first(axis));
        const BatchPlace place{axis, result[axis], floorDiv(depth, before)};
        if (!place.outer.isKnown() || !dividesSize(before, depth)
            || !dividesSize(place.outer * layout.oldSize(), place.size))
            continue;
        BatchFit fit = place.outer == 1 ? BatchFit::Leading : BatchFit::Merged;
        if (layout.isAlone(place))
            fit = BatchFit::Alone;
        else if (axis + 1 == result.size())
            fit = BatchFit::AmongFeatures;
        else if (axis == freeAxis)
            fit = BatchFit::InFreeDimension;
        places.emplace(fit, place);
    }
    if (places.empty())
        return std::nullopt;
    BatchPlace best = places.begin()->second;
    best.isCertain = places.count(BatchFit::Alone) == 1;
    return best;
}

ValueId reshapeTargetFor(Builder &b, BatchLayout &layout, const Node &node, const Shape &result,
                         const BatchPlace &place)
{
    const ValueId x = node.input(0);
    const auto &written = b.fact(node.is("Reshape") ? node.input(1) : ValueId()).values;
    const auto asWritten = [&](size_t axis) {
        if (!written || !written->at(axis).isNonNegative())
            return ValueId();
        const auto at = int64_t(axis);
        const bool copies = (*written)[axis].whole == 0;
        ValueId size = copies ? b.dims(x, {at}) : b.slice(node.input(1), 0, at, at + 1);
        if (copies && layout.placeOf(x)->axis == axis)
            size = layout.shrunkSize(b, size);
        return axis == place.axis ? layout.grownSize(b, size) : size;
    };
    return layout.targetFor(b, x, layout.grown(result, place), asWritten);
}

std::optional<int64_t> slicedAt(const Builder &b, const Node &node, size_t axis)
{
    const Ints axes = node.input(3)
                          ? b.integers(node.input(3))
                          : node.attributeOr("axes", firstIntegers(slicedAxisCount(b, node)));
    return listedAt(b, node, axes, axis);
}

Node keepingAxis(Builder &b, Node node, size_t axis)
{
    if (node.is("Slice")) {
        sliceWholeAxis(b, node, axis);
    } else if (node.is("Expand")) {
        const int64_t index = b.size(node.input(1), 0) - b.rank(node.input(0)) + int64_t(axis);
        if (index >= 0 && b.fact(node.input(1)).dims()->at(index) != 1)
            node.inputs[1] = withListEntry(b, node.input(1), index, b.ints({1}));
    } else if (node.is("Resize") && node.input(3)) {
        const Ints axes = node.attributeOr("axes", firstIntegers(size_t(b.rank(node.input(0)))));
        if (const auto index = listedAt(b, node, axes, axis))
            node.inputs[3] =
                withListEntry(b, node.input(3), *index, b.dims(node.input(0), {int64_t(axis)}));
    }
    return node;
}

ValueId oldSizes(Builder &b, BatchLayout &layout, const Node &node)
{
    if (const TensorPtr known = b.fact(node.output(0)).tensor())
        return b.constant(known);
    const ValueId sizes = b.place(node).at(0);
    if (node.is("Size"))
        return b.squeeze(layout.shrunkSize(b, sizes), {0});
    const BatchPlace place = *layout.placeOf(node.input(0));
    const int64_t start = node.integer("start", 0);
    const int64_t index =
        int64_t(place.axis)
        - (start < 0 ? std::max<int64_t>(start + b.rank(node.input(0)), 0) : start);
    if (index < 0 || provablyAtMost(b.shape(sizes).at(0), index))
        return sizes;
    return withListEntry(b, sizes, index,
                         place.size.number()
                             ? b.ints({*place.size.number()})
                             : layout.shrunkSize(b, b.slice(sizes, 0, index, index + 1)));
}

} // namespace opmend
