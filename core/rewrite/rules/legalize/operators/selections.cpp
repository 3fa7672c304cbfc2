#include "selections.h"

#include "core/rewrite/engine/loops.h"

#include <array>
#include <cmath>

namespace opmend {
namespace {

ValueId countedUpTo(Builder &b, ValueId limit)
{
    return b.op("Range", {b.integer(0), limit, b.integer(1)});
}

/// The positions of the elements of a flat mask that are true: in their own order, or each at its
/// place in `places`. The others are scattered behind them, so that no place is written twice.
ValueId positionsOfTrue(Builder &b, ValueId mask, ValueId places = {})
{
    const ValueId positions = countedUpTo(b, b.squeeze(b.dims(mask, {0}), {0}));
    const ValueId running = b.op("CumSum", {b.cast(mask, ElementType::Int64), b.integer(0)});
    // Not a ReduceSum, which a compiler may try to work out together with the shapes.
    const ValueId count = b.slice(b.concat({b.ints({0}), running}, 0), 0, -1, INT64_MAX);
    const ValueId targets = b.op("Where", {mask, places ? places : b.plus(running, -1),
                                           b.add(b.sub(positions, running), count)});
    const ValueId ordered = b.op("ScatterElements", {positions, targets, positions});
    return b.op("Slice", {ordered, b.ints({0}), count, b.ints({0})});
}

/// A division by 0 fails even where there is nothing to divide.
ValueId sizeToDivideBy(Builder &b, ValueId x, int64_t axis)
{
    if (const auto known = b.shape(x)[axis].number())
        return b.ints({std::max<int64_t>(*known, 1)});
    const ValueId size = b.dims(x, {axis});
    return b.add(size, b.cast(b.op("Equal", {size, b.ints({0})}), ElementType::Int64));
}

/// For positions in the flattened `x`, a list of indices for each of its axes.
Values unravelled(Builder &b, ValueId positions, ValueId x)
{
    Values indices(b.rank(x));
    for (int64_t axis = b.rank(x) - 1; axis > 0; --axis) {
        const ValueId size = sizeToDivideBy(b, x, axis);
        const ValueId outer = b.div(positions, size);
        indices[axis] = b.sub(positions, b.mul(outer, size));
        positions = outer;
    }
    indices[0] = positions;
    return indices;
}

ValueId stackedIndices(Builder &b, Values indices, int64_t axis)
{
    for (ValueId &list : indices)
        list = b.unsqueeze(list, {axis});
    return indices.size() == 1 ? indices[0] : b.concat(indices, axis);
}

ValueId asFlatList(Builder &b, ValueId x)
{
    return b.rank(x) == 1 ? x : b.reshape(x, {-1});
}

/// A toolchain that lacks these operators cannot cut to a computed size in a subgraph either.
void requireTopLevel(const Builder &b)
{
    if (b.model().graph(b.graph()).owner)
        refuse(Tr::tr("It is inside an If or a Loop."));
}

Values scatteredNonZero(Builder &b, const Node &node)
{
    requireTopLevel(b);
    const ValueId x = node.input(0);
    if (b.rank(x) == 0)
        return {};
    const ValueId mask = asFlatList(b, b.cast(x, ElementType::Bool));
    return {stackedIndices(b, unravelled(b, positionsOfTrue(b, mask), x), 0)};
}

/// Each is [batch, 1, boxes].
struct BoxEdges
{
    std::array<ValueId, 2> low;
    std::array<ValueId, 2> high;

    ValueId area(Builder &b) const { return b.mul(b.sub(high[0], low[0]), b.sub(high[1], low[1])); }
};

BoxEdges edgesOfBoxes(Builder &b, ValueId boxes, bool areCentred)
{
    const ValueId rows = b.transpose(boxes, {0, 2, 1});
    BoxEdges edges;
    for (const int axis : {0, 1}) {
        const ValueId first = b.slice(rows, 1, axis, axis + 1);
        const ValueId second = b.slice(rows, 1, axis + 2, axis + 3);
        const ValueId half = areCentred ? b.times(second, 0.5) : ValueId();
        edges.low[axis] = areCentred ? b.sub(first, half) : b.op("Min", {first, second});
        edges.high[axis] = areCentred ? b.add(first, half) : b.op("Max", {first, second});
    }
    return edges;
}

/// The intersection over union of each box with the one that is chosen in its batch and class.
ValueId overlapWithChosen(Builder &b, const BoxEdges &all, ValueId areas, ValueId isChosen)
{
    const ValueId zero = b.number(0, areas);
    const auto ofChosen = [&](ValueId x) {
        return b.reduce("ReduceSum", b.op("Where", {isChosen, x, zero}), {2});
    };
    const auto shared = [&](int axis) {
        const ValueId high = b.op("Min", {all.high[axis], ofChosen(all.high[axis])});
        const ValueId low = b.op("Max", {all.low[axis], ofChosen(all.low[axis])});
        return b.op("Max", {b.sub(high, low), zero});
    };
    const ValueId height = shared(0);
    const ValueId intersection = b.mul(height, shared(1));
    return b.div(intersection, b.sub(b.add(areas, ofChosen(areas)), intersection));
}

/// Marks the best of the boxes that are left in each batch and class; of equals, the first.
ValueId bestOfLeft(Builder &b, ValueId scores, ValueId isLeft, ValueId numbers, ValueId boxCount)
{
    const ValueId masked = b.op("Where", {isLeft, scores, b.number(-HUGE_VAL, scores)});
    const ValueId isTop =
        b.op("And", {isLeft, b.op("Equal", {masked, b.reduce("ReduceMax", masked, {2})})});
    const ValueId first = b.reduce("ReduceMin", b.op("Where", {isTop, numbers, boxCount}), {2});
    return b.op("Equal", {numbers, first});
}

ValueId hasAnyTrue(Builder &b, ValueId mask)
{
    const ValueId count = b.reduce("ReduceSum", b.cast(mask, ElementType::Float), {0, 1, 2}, false);
    return b.op("Greater", {count, b.number(0, count)});
}

ValueId turnLimit(Builder &b, ValueId mostBoxes)
{
    if (!mostBoxes)
        return b.integer(0);
    // Exporters write the largest int64 for "all". Some importers do not count the turns of a Loop
    // whose limit is the largest int32 or more.
    if (b.fact(mostBoxes).integers())
        return b.integer(std::clamp<int64_t>(b.firstInteger(mostBoxes), 0, INT32_MAX - 1));
    return b.reshape(mostBoxes, {});
}

/// For each score, the turn in which its box is chosen, or -1. All batches and classes go at once.
ValueId turnsOfChoice(Builder &b, const Node &node)
{
    const ValueId scores = node.input(1);
    const BoxEdges edges = edgesOfBoxes(b, node.input(0), node.integer("center_point_box", 0) != 0);
    const ValueId areas = edges.area(b);
    const ValueId mostOverlap = node.input(3) ? node.input(3) : b.number(0, scores);
    const ValueId boxCount = b.squeeze(b.dims(scores, {2}), {0});
    const ValueId numbers = b.cast(countedUpTo(b, boxCount), ElementType::Int32);
    const ValueId noBox = b.cast(boxCount, ElementType::Int32);

    const LoopTurn choose = [&](ValueId turn, const Values &carried) -> Values {
        const ValueId isChosen = bestOfLeft(b, scores, carried[0], numbers, noBox);
        const ValueId isClose =
            b.op("Greater", {overlapWithChosen(b, edges, areas, isChosen), mostOverlap});
        const ValueId isLeft =
            b.op("And", {carried[0], b.op("Not", {b.op("Or", {isChosen, isClose})})});
        return {hasAnyTrue(b, isLeft), isLeft, b.op("Where", {isChosen, turn, carried[1]})};
    };
    // A NaN would never be the best, and so never leave.
    const ValueId isCandidate =
        node.input(4) ? b.op("Greater", {scores, node.input(4)}) : b.op("Equal", {scores, scores});
    const ValueId shape = b.dims(scores, {0, 1, 2});
    const ValueId never = b.op("Expand", {b.integer(-1), shape});
    const ValueId limit = turnLimit(b, node.input(2));
    const Values last =
        buildLoop(b, limit, hasAnyTrue(b, isCandidate), {isCandidate, never}, choose);
    // Shape inference forgets the shape of what a Loop carries.
    return b.op("Reshape", {last[1], shape});
}

Values loopedSuppression(Builder &b, const Node &node)
{
    requireTopLevel(b);
    const ValueId turns = turnsOfChoice(b, node);
    const ValueId isKept = b.op("Greater", {turns, b.integer(-1)});

    // The result goes by batch, then class, then turn.
    ValueId places = turns;
    if (const Shape shape = b.shape(turns); shape[0].number() != 1 || shape[1].number() != 1) {
        const ValueId counts = b.reduce("ReduceSum", b.cast(isKept, ElementType::Int64), {2});
        const ValueId ends = b.op("CumSum", {b.reshape(counts, {-1}), b.integer(0)});
        const ValueId shapedEnds = b.op("Reshape", {ends, b.dims(counts, {0, 1, 2})});
        places = b.add(turns, b.sub(shapedEnds, counts));
    }
    const ValueId kept = positionsOfTrue(b, asFlatList(b, isKept), asFlatList(b, places));
    return {stackedIndices(b, unravelled(b, kept, turns), 1)};
}

} // namespace

Rule suppressionAsLoop()
{
    return {.id = "nms-to-loop",
            .title = Phrase::tr("Suppress overlapping boxes in a Loop"),
            .ops = {"NonMaxSuppression"},
            .replace = loopedSuppression,
            .repairs = operatorFaults()};
}

Rules selectionRules()
{
    return {
        {.id = "nonzero-to-scatter",
         .title = Phrase::tr("Find the nonzero elements by CumSum and ScatterElements"),
         .ops = {"NonZero"},
         .replace = scatteredNonZero,
         .repairs = operatorFaults()},
        suppressionAsLoop(),
    };
}

} // namespace opmend
