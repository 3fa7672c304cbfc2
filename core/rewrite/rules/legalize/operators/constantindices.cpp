#include "constantindices.h"

#include "core/model/nodeediting.h"
#include "core/rewrite/engine/operands.h"
#include "core/rewrite/rules/common/idioms.h"
#include "core/rewrite/rules/common/tables.h"
#include "core/rewrite/rules/decompose/decomposition.h"
#include "core/rewrite/rules/decompose/padding.h"

namespace opmend {
namespace {

/// One Slice, if the positions rise in equal steps.
ValueId slicedInSteps(Builder &b, ValueId x, int64_t axis, const Ints &positions)
{
    const int64_t step = positions[1] - positions[0];
    for (size_t i = 1; i < positions.size(); ++i) {
        if (step < 2 || positions[i] - positions[i - 1] != step || positions[0] < 0)
            return slicedAt(b, x, axis, positions);
    }
    return b.slice(x, axis, positions[0], positions.back() + 1, step);
}

Values gatherBySlices(Builder &b, const Node &node)
{
    const ValueId x = node.input(0);
    if (!isKnownConstant(b, node.input(1)) || isKnownConstant(b, x)
        || !provablyAtMost(2, elementCount(b.shape(node.input(1)))))
        return {};
    const int64_t axis = b.axis(x, node.integer("axis", 0));
    Ints positions = b.integers(node.input(1));
    if (const auto size = b.shape(x)[axis].number()) {
        for (int64_t &position : positions)
            position = checkedIndex(position, *size);
    }
    const ValueId picked = slicedInSteps(b, x, axis, positions);
    if (b.rank(node.input(1)) == 1)
        return {picked};
    const Ints axes = firstIntegers(b.rank(x));
    return {reshapeToSizes(b, picked,
                           b.concat({b.dims(x, {axes.begin(), axes.begin() + axis}),
                                     b.ints(staticShape(b, node.input(1))),
                                     b.dims(x, {axes.begin() + axis + 1, axes.end()})},
                                    0))};
}

/// The positions along each axis, if the coordinates are all their combinations in order.
std::vector<Ints> boxOfCoordinates(const Ints &coordinates, const Ints &sizes)
{
    const size_t depth = sizes.size();
    std::vector<std::set<int64_t>> used(depth);
    Ints previous;
    for (size_t first = 0; first < coordinates.size(); first += depth) {
        Ints point;
        for (size_t axis = 0; axis < depth; ++axis) {
            point.push_back(checkedIndex(coordinates[first + axis], sizes[axis]));
            used[axis].insert(point.back());
        }
        if (point <= previous)
            return {};
        previous = std::move(point);
    }
    std::vector<Ints> box;
    Dim count = 1;
    for (const std::set<int64_t> &positions : used)
        count = count * std::ssize(box.emplace_back(positions.begin(), positions.end()));
    return count == int64_t(coordinates.size() / depth) ? box : std::vector<Ints>();
}

ValueId withBoxReplaced(Builder &b, ValueId x, ValueId updates, const std::vector<Ints> &box,
                        int64_t axis)
{
    if (axis == std::ssize(box))
        return updates;
    const Ints &positions = box[axis];
    const ValueId inner =
        axis + 1 == std::ssize(box)
            ? updates
            : withBoxReplaced(b, slicedAt(b, x, axis, positions), updates, box, axis + 1);
    std::vector<Pick> picks;
    for (const int64_t position : firstIntegers(tableSize({b.size(x, axis)})))
        picks.push_back({x, position});
    for (int64_t i = 0; i < std::ssize(positions); ++i)
        picks[positions[i]] = {inner, i};
    return joinedRuns(b, picks, axis);
}

/// PyTorch writes an assignment to a slice so.
Values scatterByConcat(Builder &b, const Node &node)
{
    const ValueId x = node.input(0);
    if (!isKnownConstant(b, node.input(1))
        || node.attributeOr("reduction", std::string("none")) != "none")
        return {};
    Ints sizes = firstIntegers(tableSize({b.size(node.input(1), -1)}));
    for (int64_t &size : sizes)
        size = b.size(x, size);
    const std::vector<Ints> box = boxOfCoordinates(b.integers(node.input(1)), sizes);
    if (box.empty())
        return {};
    Shape shape = b.shape(x);
    Values dims;
    for (int64_t axis = 0; axis < std::ssize(shape); ++axis) {
        const bool isIndexed = axis < std::ssize(box);
        shape[axis] = isIndexed ? Dim(std::ssize(box[axis])) : shape[axis];
        dims.push_back(isIndexed ? b.ints({std::ssize(box[axis])}) : b.dims(x, {axis}));
    }
    const ValueId updates = b.shape(node.input(2)) == shape
                                ? node.input(2)
                                : reshapeToSizes(b, node.input(2), b.concat(dims, 0));
    return {withBoxReplaced(b, x, updates, box, 0)};
}

Values whereByConcat(Builder &b, const Node &node)
{
    const ValueId condition = node.input(0);
    if (!isKnownConstant(b, condition) || b.rank(condition) == 0)
        return {};
    const Ints dims = staticShape(b, condition);
    const auto longest = std::ranges::max_element(dims);
    const int64_t axis = b.rank(node.output(0)) - (dims.end() - longest);
    if (*longest != tableSize(dims) || b.shape(node.output(0))[axis] != *longest)
        return {};
    const auto whole = [&](ValueId side) {
        return hasSameShape(b, side, node.output(0))
                   ? side
                   : b.op("Expand", {side, b.ints(staticShape(b, node.output(0)))});
    };
    const ValueId chosen = whole(node.input(1));
    const ValueId other = whole(node.input(2));
    std::vector<Pick> picks;
    for (const int64_t isChosen : b.integers(condition))
        picks.push_back({isChosen != 0 ? chosen : other, std::ssize(picks)});
    return {joinedRuns(b, picks, axis)};
}

Values padByGathers(Builder &b, const Node &node)
{
    const std::string mode = node.attributeOr("mode", std::string("constant"));
    if (mode == "constant")
        return {};
    const Ints pads = padsOfAllAxes(b, node);
    ValueId x = cropped(b, node.input(0), pads);
    for (int64_t axis = 0, rank = b.rank(x); axis < rank; ++axis) {
        const int64_t before = std::max<int64_t>(pads[axis], 0);
        const int64_t after = std::max<int64_t>(pads[axis + rank], 0);
        if (before == 0 && after == 0)
            continue;
        const int64_t size = b.size(x, axis);
        Ints positions =
            firstIntegers(tableSize({tableSize({before + 1}) + size + tableSize({after + 1}) - 2}));
        for (int64_t &position : positions)
            position = repeatedPosition(mode, position - before, size);
        x = gatheredAt(b, x, axis, positions);
    }
    return {x};
}

Values padAfterSlices(Builder &b, const Node &node)
{
    Ints pads = padsOfAllAxes(b, node);
    const ValueId x = cropped(b, node.input(0), pads);
    if (x == node.input(0))
        return {};
    std::ranges::replace_if(pads, [](int64_t pad) { return pad < 0; }, 0);
    if (std::ranges::max(pads) == 0)
        return {x};
    Node rest = node;
    if (node.input(1))
        setInput(rest, 1, b.ints(pads));
    else
        setAttribute(rest, {"pads", pads});
    setInput(rest, 0, x);
    setInput(rest, 3, {});
    return b.place(rest);
}

} // namespace

Rules constantIndexRules()
{
    const Phrase bySlices = Phrase::tr("Turn it into Slice and Concat");
    return {
        equivalentForm("crop-before-pad", Phrase::tr("Turn negative pads into a Slice"), {"Pad"},
                       padAfterSlices),
        equivalentForm("pad-to-gather", Phrase::tr("Turn it into Gather"), {"Pad"}, padByGathers),
        equivalentForm("gather-to-concat", bySlices, {"Gather"}, gatherBySlices),
        equivalentForm("scatter-to-concat", bySlices, {"ScatterND"}, scatterByConcat),
        equivalentForm("where-to-concat", bySlices, {"Where"}, whereByConcat),
    };
}

} // namespace opmend
