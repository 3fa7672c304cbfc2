#include "scatters.h"

#include "core/rewrite/rules/common/idioms.h"
#include "core/rewrite/rules/common/tables.h"
#include "decomposition.h"
#include "gathers.h"

namespace opmend {
namespace {

struct ScatterReduction
{
    std::string op; ///< Empty if an update replaces what is there.
    std::string reducingOp;
    double neutral = 0;
};

ScatterReduction scatterReductionOf(const Builder &b, const Node &node)
{
    const std::string name = node.attributeOr("reduction", std::string("none"));
    if (name == "none")
        return {};
    if (b.element(node.input(0)) == ElementType::Bool)
        refuse(Tr::tr("The rewrite does not cover the attribute “%1”.").arg("reduction"));
    if (name == "add" || name == "mul")
        return name == "add" ? ScatterReduction{"Add", "ReduceSum", 0}
                             : ScatterReduction{"Mul", "ReduceProd", 1};
    if (name != "max" && name != "min")
        refuse(Tr::tr("The rewrite does not cover the attribute “%1”.").arg("reduction"));
    return name == "max" ? ScatterReduction{"Max", "ReduceMax"}
                         : ScatterReduction{"Min", "ReduceMin"};
}

/// Round k holds, for each place, its k-th update or else -1. A negative target is dropped.
std::vector<Ints> roundsOfUpdates(const Ints &targets, int64_t places, bool lastWins)
{
    constexpr size_t mostRounds = 256;
    std::vector<Ints> rounds{Ints(tableSize({places}), -1)};
    std::vector<size_t> counts(places);
    for (int64_t update = 0; update < std::ssize(targets); ++update) {
        if (targets[update] < 0)
            continue;
        const size_t round = lastWins ? 0 : counts[targets[update]]++;
        if (round == mostRounds)
            refuse(Tr::tr("It would take more than %1 pieces.").arg(mostRounds));
        if (round == rounds.size()) {
            tableSize({places, std::ssize(rounds) + 1});
            rounds.emplace_back(places, -1);
        }
        rounds[round][targets[update]] = update;
    }
    return rounds;
}

/// Combines the updates of each place, and what `data` has there, if there is any.
ValueId accumulated(Builder &b, ValueId data, ValueId updates, int64_t axis,
                    std::vector<Ints> rounds, const ScatterReduction &reduction)
{
    const bool hasNeutral = reduction.op == "Add" || reduction.op == "Mul";
    const int64_t count = b.size(updates, axis);
    const ValueId source = b.concat(
        {updates, hasNeutral ? filledLike(b, updates, axis, 1, reduction.neutral) : data}, axis);
    ValueId result = data;
    for (Ints &round : rounds) {
        for (int64_t place = 0; place < std::ssize(round); ++place) {
            if (round[place] < 0)
                round[place] = hasNeutral ? count : count + place;
        }
        const ValueId picked = gatheredAt(b, source, axis, round);
        result = result && !reduction.op.empty() ? b.op(reduction.op, {result, picked}) : picked;
    }
    return result;
}

/// Compares each index with each place, which takes as much memory as their product.
ValueId scatteredByComparing(Builder &b, ValueId data, ValueId indices, ValueId updates,
                             int64_t axis, const ScatterReduction &reduction)
{
    const int64_t places = b.size(data, axis);
    const int64_t count = b.size(updates, axis);
    Ints sizes{places, count};
    for (int64_t i = 0; i < b.rank(data); ++i) {
        if (i != axis && !provablyEqual(b.shape(data)[i], b.shape(updates)[i]))
            refuse(Tr::tr("The updates cover only a part of the other axes."));
        sizes.push_back(i == axis ? 1 : b.shape(data)[i].number().value_or(1));
    }
    tableSize(sizes);
    const auto counting = [&](ValueId like, int64_t along, int64_t length) {
        const Ints numbers = firstIntegers(length);
        return tableAlong(b, like, along, {numbers.begin(), numbers.end()});
    };
    const ValueId targets = b.unsqueeze(indices, {axis + 1});
    ValueId hits = b.op("Equal", {targets, counting(targets, axis + 1, places)});
    const ValueId offered = b.unsqueeze(updates, {axis + 1});
    if (!reduction.op.empty()) {
        const bool hasNeutral = reduction.op == "Add" || reduction.op == "Mul";
        const ValueId idle =
            hasNeutral ? b.number(reduction.neutral, data) : b.unsqueeze(data, {axis});
        return b.op(reduction.op,
                    {data, b.reduce(reduction.reducingOp, b.op("Where", {hits, offered, idle}),
                                    {axis}, false)});
    }
    // Of several updates for one place, the last counts.
    const ValueId marks = b.cast(hits, ElementType::Float);
    const ValueId turns = b.plus(counting(marks, axis, count), 1);
    const ValueId lastTurn = b.reduce("ReduceMax", b.mul(marks, turns), {axis});
    hits = b.op("Equal", {turns, lastTurn});
    const ValueId written =
        b.reduce("ReduceSum", b.op("Where", {hits, offered, b.number(0, data)}), {axis}, false);
    return b.op("Where",
                {b.op("Less", {b.number(0, marks), b.squeeze(lastTurn, {axis})}), written, data});
}

ValueId scatteredElements(Builder &b, const Node &node, const ScatterReduction &reduction)
{
    const ValueId data = node.input(0);
    const ValueId indices = node.input(1);
    const int64_t axis = b.axis(data, node.integer("axis", 0));
    if (b.rank(data) != b.rank(indices) || b.rank(data) != b.rank(node.input(2)))
        refuse(Tr::tr("Data and indices differ in rank."));
    if (!isKnownConstant(b, indices) || !isStatic(b.shape(data))) {
        const ValueId size = b.number(double(b.size(data, axis)), indices);
        return scatteredByComparing(b, data, indicesFromFront(b, indices, size), node.input(2),
                                    axis, reduction);
    }
    const Ints dims = staticShape(b, data);
    const auto rounds = roundsOfUpdates(flatElementPositions(b, data, indices, axis),
                                        tableSize(dims), reduction.op.empty());
    return b.reshape(
        accumulated(b, b.reshape(data, {-1}), b.reshape(node.input(2), {-1}), 0, rounds, reduction),
        dims);
}

ValueId scatteredRows(Builder &b, const Node &node, const ScatterReduction &reduction)
{
    const ValueId coordinates = node.input(1);
    const ValueId data = withLeadingAxesMerged(b, node.input(0), b.size(coordinates, -1));
    const ValueId updates = withLeadingAxesMerged(b, node.input(2), b.rank(coordinates) - 1);
    const ValueId rows = rowsOfCoordinates(b, node.input(0), coordinates, 0);
    ValueId result;
    if (isKnownConstant(b, rows)) {
        result = accumulated(
            b, data, updates, 0,
            roundsOfUpdates(b.integers(rows), b.size(data, 0), reduction.op.empty()), reduction);
    } else {
        Ints column(b.rank(data), 1);
        column.front() = -1;
        result = scatteredByComparing(b, data, b.reshape(rows, column), updates, 0, reduction);
    }
    return data == node.input(0) ? result : reshapeLike(b, result, node.input(0));
}

/// For each entry of each block, in the order of Col2Im's input: its place in the image, or -1.
Ints placesOfBlocks(const Node &node, const Ints &image, const Ints &block)
{
    const size_t rank = image.size();
    const Ints strides = node.attributeOr("strides", Ints(rank, 1));
    const Ints dilations = node.attributeOr("dilations", Ints(rank, 1));
    const Ints pads = node.attributeOr("pads", Ints(2 * rank, 0));
    if (block.size() != rank || strides.size() != rank || dilations.size() != rank
        || pads.size() != 2 * rank || rank == 0 || std::ranges::min(strides) < 1)
        refuse(Tr::tr("The node's inputs or attributes do not fit its operator."));
    Ints sizes = block;
    for (size_t i = 0; i < rank; ++i) {
        const int64_t extent = (block[i] - 1) * dilations[i] + 1;
        sizes.push_back((image[i] + pads[i] + pads[i + rank] - extent) / strides[i] + 1);
    }
    Ints places(tableSize(sizes));
    Ints at(2 * rank);
    for (int64_t &place : places) {
        for (size_t i = 0; i < rank && place >= 0; ++i) {
            const int64_t position = at[i] * dilations[i] + at[i + rank] * strides[i] - pads[i];
            place = position < 0 || position >= image[i] ? -1 : place * image[i] + position;
        }
        for (size_t i = at.size(); i-- > 0;) {
            if (++at[i] < sizes[i])
                break;
            at[i] = 0;
        }
    }
    return places;
}

Values columnsToImage(Builder &b, const Node &node)
{
    const Ints image = b.integers(node.input(1));
    const Ints block = b.integers(node.input(2));
    const Ints places = placesOfBlocks(node, image, block);
    const int64_t channels = b.size(node.input(0), 1) / tableSize(block);
    const ValueId entries = b.reshape(node.input(0), {0, channels, std::ssize(places)});
    Ints target{0, channels};
    target.insert(target.end(), image.begin(), image.end());
    return {b.reshape(
        accumulated(b, {}, entries, 2, roundsOfUpdates(places, tableSize(image), false), {"Add"}),
        target)};
}

} // namespace

Values scatterByReading(Builder &b, const Node &node)
{
    const ScatterReduction reduction = scatterReductionOf(b, node);
    return {node.is("ScatterND") ? scatteredRows(b, node, reduction)
                                 : scatteredElements(b, node, reduction)};
}

Rules scatterDecompositions()
{
    return {
        decomposition("decompose-scatter", {"ScatterND", "ScatterElements"}, scatterByReading),
        decomposition("decompose-col2im", {"Col2Im"}, columnsToImage),
    };
}

} // namespace opmend
