#include "edgesizes.h"

#include "core/rewrite/engine/operands.h"
#include "core/rewrite/rules/common/tables.h"
#include "core/rewrite/rules/legalize/equivalentform.h"

namespace opmend {
namespace {

/// Among equal values TopK takes the first, so the one that comes last is the last extreme.
Values sortedWithLastApart(Builder &b, const Node &node)
{
    const ValueId x = node.input(0);
    const int64_t axis = b.axis(x, node.integer("axis", -1));
    const int64_t length = b.size(x, axis);
    if (b.opset() < 12 || length == 0 || b.firstInteger(node.input(1)) != length
        || node.integer("sorted", 1) == 0)
        return {};
    const int64_t largest = node.integer("largest", 1);
    const ValueId place = b.op(largest != 0 ? "ArgMin" : "ArgMax", {x},
                               {{"axis", axis}, {"select_last_index", int64_t(1)}});
    const ValueId last = b.op("GatherElements", {x, place}, {{"axis", axis}});
    if (length == 1)
        return {last, place};
    const Values others =
        b.ops("TopK", {x, b.ints({length - 1})}, 2, {{"axis", axis}, {"largest", largest}});
    return {b.concat({others[0], last}, axis), b.concat({others[1], place}, axis)};
}

/// Moving axes of size 1 leaves the elements in their order.
Values expandedWithUnitAxesFirst(Builder &b, const Node &node)
{
    const Ints result = staticShape(b, node.output(0));
    const auto units =
        std::ranges::find_if(result.rbegin(), result.rend(), [](int64_t size) { return size != 1; })
        - result.rbegin();
    if (units == 0 || units == std::ssize(result) || std::ranges::count(result, 0) > 0)
        return {};
    Ints from = staticShape(b, node.input(0));
    from.insert(from.begin(), result.size() - from.size(), 1);
    Ints to = result;
    std::ranges::rotate(from, from.end() - units);
    std::ranges::rotate(to, to.end() - units);
    return {b.reshape(b.op("Expand", {b.reshape(node.input(0), from), b.ints(to)}), result)};
}

/// On the other axes, no more of the data is read than the indices cover.
Values gatheredFromCoveredPart(Builder &b, const Node &node)
{
    ValueId data = node.input(0);
    const ValueId indices = node.input(1);
    const int64_t along = b.axis(data, node.integer("axis", 0));
    for (int64_t axis = 0; axis < b.rank(data); ++axis) {
        if (axis != along && b.shape(data)[axis] != b.shape(indices)[axis])
            data = b.slice(data, axis, 0, b.size(indices, axis));
    }
    return data == node.input(0) ? Values() : rewired(b, node, {data, indices});
}

} // namespace

Rules edgeSizeRules()
{
    return {
        sameOperatorForm("topk-last-apart", Phrase::tr("Find the last of the sorted values apart"),
                         {"TopK"}, sortedWithLastApart),
        sameOperatorForm("unit-axes-first", Phrase::tr("Move the last axes of size 1 to the front"),
                         {"Expand"}, expandedWithUnitAxesFirst),
        sameOperatorForm("trim-gather-data", Phrase::tr("Cut the data to the size of the indices"),
                         {"GatherElements"}, gatheredFromCoveredPart),
    };
}

} // namespace opmend
