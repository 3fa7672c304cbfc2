#include "stagedforms.h"

#include "core/rewrite/engine/operands.h"
#include "core/rewrite/rules/legalize/equivalentform.h"
#include "core/rewrite/rules/legalize/slidingwindow.h"

#include <numeric>

namespace opmend {
namespace {

int64_t countOfTopK(const Builder &b, const Node &node)
{
    return node.input(1) ? b.firstInteger(node.input(1)) : node.integer("k", 0);
}

/// The values and their indices. Each stage is sorted, so that the first of equal values leads.
Values sortedTop(Builder &b, const Node &node, ValueId x, int64_t count)
{
    Attributes attributes{{"axis", b.axis(x, node.integer("axis", -1))}};
    if (node.integer("largest", 1) == 0)
        attributes.emplace_back("largest", int64_t(0));
    return b.ops("TopK", {x, b.ints({count})}, 2, attributes);
}

/// The positions along the axis that `taken` lacks, in their order. Masking the taken values would
/// confuse them with infinities of the input.
ValueId untakenPositions(Builder &b, ValueId x, ValueId taken, int64_t axis)
{
    const int64_t count = b.size(taken, axis);
    const Attributes along{{"axis", axis}};
    const ValueId ones = b.op("Expand", {b.integer(1), b.dims(x, firstIntegers(b.rank(x)))});
    const auto runningSum = [&](ValueId terms) { return b.op("CumSum", {terms, b.integer(axis)}); };
    const ValueId positions = b.sub(runningSum(ones), b.integer(1));
    const ValueId isLeft = b.op("ScatterElements", {ones, taken, b.sub(taken, taken)}, along);
    // A permutation that brings the taken ones to the front.
    const ValueId places = b.op("ScatterElements",
                                {b.add(runningSum(isLeft), b.integer(count - 1)), taken,
                                 b.slice(positions, axis, 0, count)},
                                along);
    return b.slice(b.op("ScatterElements", {positions, places, positions}, along), axis, count,
                   INT32_MAX);
}

Values topKInTwoTurns(Builder &b, const Node &node)
{
    const ValueId x = node.input(0);
    const int64_t count = countOfTopK(b, node);
    if (count < 2 || node.integer("sorted", 1) == 0)
        return {};
    const int64_t axis = b.axis(x, node.integer("axis", -1));
    const Attributes along{{"axis", axis}};
    const Values first = sortedTop(b, node, x, count - count / 2);
    const ValueId left = untakenPositions(b, x, first[1], axis);
    const Values second = sortedTop(b, node, b.op("GatherElements", {x, left}, along), count / 2);
    return {b.concat({first[0], second[0]}, axis),
            b.concat({first[1], b.op("GatherElements", {left, second[1]}, along)}, axis)};
}

Values topKOfHalves(Builder &b, const Node &node)
{
    const ValueId x = node.input(0);
    const int64_t axis = b.axis(x, node.integer("axis", -1));
    const int64_t count = countOfTopK(b, node);
    const int64_t length = b.size(x, axis);
    const int64_t middle = length / 2;
    if (count < 1 || count >= middle || node.integer("sorted", 1) == 0)
        return {};
    const Values front = sortedTop(b, node, b.slice(x, axis, 0, middle), count);
    const Values back = sortedTop(b, node, b.slice(x, axis, middle, length), count);
    const Values best = sortedTop(b, node, b.concat({front[0], back[0]}, axis), count);
    const ValueId indices = b.concat({front[1], b.add(back[1], b.integer(middle))}, axis);
    return {best[0], b.op("GatherElements", {indices, best[1]}, {{"axis", axis}})};
}

Values reducedInHalves(Builder &b, const Node &node)
{
    const ValueId x = node.input(0);
    Ints axes = firstIntegers(b.rank(x));
    if (node.op.starts_with("Global"))
        std::erase_if(axes, [](int64_t axis) { return axis < 2; });
    else
        axes = axesOfReduction(b, node);
    const auto fixedSize = [&](int64_t axis) { return b.shape(x)[axis].number().value_or(0); };
    const bool averages = node.is("ReduceMean") || node.is("GlobalAveragePool");
    if (axes.empty() || (averages && !isFloatingPoint(b.element(x))))
        return {};
    const int64_t axis = std::ranges::max(axes, {}, fixedSize);
    const int64_t length = b.size(x, axis);
    if (length < 2)
        return {};
    const auto part = [&](int64_t start, int64_t end) {
        const ValueId reduced = rewired(b, node, {b.slice(x, axis, start, end), node.input(1)})[0];
        return averages ? b.times(reduced, double(end - start) / double(length)) : reduced;
    };
    static const std::map<std::string, std::string> joining{{"GlobalMaxPool", "Max"},
                                                            {"ReduceMax", "Max"},
                                                            {"ReduceMin", "Min"},
                                                            {"ReduceProd", "Mul"}};
    return {b.op(joining.contains(node.op) ? joining.at(node.op) : "Add",
                 {part(0, length / 2), part(length / 2, length)})};
}

/// The largest that is not above the square root; the number itself if it has none.
int64_t middleDivisor(int64_t number)
{
    int64_t found = number;
    for (int64_t divisor = 2; divisor <= number / divisor; ++divisor)
        found = number % divisor == 0 ? divisor : found;
    return found;
}

/// Windows that tile the input are tiles of smaller ones.
Values pooledByTiles(Builder &b, const Node &node)
{
    const ValueId x = node.input(0);
    const bool isGlobal = node.op.starts_with("Global");
    const bool isMax = node.op.ends_with("MaxPool");
    Ints kernel;
    for (int64_t axis = 2; isGlobal && axis < b.rank(x); ++axis)
        kernel.push_back(b.size(x, axis));
    if (!isGlobal) {
        const SlidingWindow window(b, node);
        kernel = window.kernel;
        for (size_t i = 0; i < kernel.size(); ++i) {
            if (window.extent(i) != kernel[i]
                || (window.strides[i] != kernel[i] && b.shape(x).at(i + 2) != kernel[i]))
                return {};
        }
        if (padsOfWindow(b, node) != Ints(2 * kernel.size()) || node.output(1)
            || node.integer("ceil_mode", 0) != 0)
            return {};
    }
    if (kernel.empty() || std::ranges::min(kernel) < 1 || std::ranges::max(kernel) > INT32_MAX)
        return {};
    Ints tile;
    Ints rest;
    for (const int64_t size : kernel) {
        tile.push_back(middleDivisor(size));
        rest.push_back(size / tile.back());
    }
    if (tile == kernel)
        return {};
    const auto pooled = [&](ValueId input, const Ints &sizes) {
        return b.op(isMax ? "MaxPool" : "AveragePool", {input},
                    {{"kernel_shape", sizes}, {"strides", sizes}});
    };
    return {isGlobal ? b.op(node.op, {pooled(x, tile)}) : pooled(pooled(x, tile), rest)};
}

/// The maximum of overlapping maxima. The first stage has a stride of 1.
Values chainedMaxPools(Builder &b, const Node &node)
{
    const SlidingWindow window(b, node);
    const size_t rank = window.rank();
    if (node.output(1) || node.integer("ceil_mode", 0) != 0 || window.dilations != Ints(rank, 1)
        || std::ranges::max(window.kernel) < 3)
        return {};
    Ints pads = padsOfWindow(b, node);
    Ints firstPads(2 * rank);
    Ints first(rank);
    Ints second(rank);
    for (size_t i = 0; i < rank; ++i) {
        const int64_t size = window.kernel[i];
        first[i] =
            size == 3 && std::ranges::max(window.kernel) == 3 ? 2 : (size < 4 ? 1 : size / 2 | 1);
        second[i] = size + 1 - first[i];
        for (const size_t side : {i, rank + i}) {
            firstPads[side] = size == 1 ? 0 : (pads[side] * (first[i] - 1) + size - 2) / (size - 1);
            pads[side] -= firstPads[side];
        }
        const Dim padded = b.shape(node.input(0)).at(i + 2) + firstPads[i] + firstPads[rank + i];
        if (!provablyAtMost(first[i], padded, Assume::NotEmpty))
            refuse(Tr::tr("The input may be smaller than the window."));
    }
    const ValueId inner =
        b.op("MaxPool", {node.input(0)},
             {{"kernel_shape", first}, {"pads", firstPads}, {"strides", Ints(rank, 1)}});
    return {b.op("MaxPool", {inner},
                 {{"kernel_shape", second}, {"pads", pads}, {"strides", window.strides}})};
}

Values concatOfHalves(Builder &b, const Node &node)
{
    if (node.inputs.size() < 3)
        return {};
    const auto middle = node.inputs.begin() + std::ssize(node.inputs) / 2;
    const auto joined = [&](const Values &parts) {
        return parts.size() == 1 ? parts[0] : rewired(b, node, parts)[0];
    };
    return {joined({joined({node.inputs.begin(), middle}), joined({middle, node.inputs.end()})})};
}

Values splitOfHalves(Builder &b, const Node &node)
{
    if (node.outputs.size() < 3)
        return {};
    const int64_t axis = b.axis(node.input(0), node.integer("axis", 0));
    Ints sizes;
    for (const ValueId output : node.outputs)
        sizes.push_back(b.size(output, axis));
    const auto parts = [&](ValueId x, const Ints &own) {
        return own.size() == 1 ? Values{x}
                               : b.ops("Split", {x, b.ints(own)}, own.size(), {{"axis", axis}});
    };
    const Ints front(sizes.begin(), sizes.begin() + std::ssize(sizes) / 2);
    const Ints back(sizes.begin() + std::ssize(front), sizes.end());
    const Values halves = parts(node.input(0), {std::reduce(front.begin(), front.end()),
                                                std::reduce(back.begin(), back.end())});
    Values all = parts(halves[0], front);
    std::ranges::copy(parts(halves[1], back), std::back_inserter(all));
    return all;
}

} // namespace

Rules stagedFormRules()
{
    return {
        sameOperatorForm("halve-k", Phrase::tr("Pick the top values in two turns"), {"TopK"},
                         topKInTwoTurns),
        sameOperatorForm("topk-of-halves", Phrase::tr("Work on each half of the axis"), {"TopK"},
                         topKOfHalves),
        sameOperatorForm("pool-in-stages", Phrase::tr("Pool in two stages"),
                         {"AveragePool", "GlobalAveragePool", "GlobalMaxPool", "MaxPool"},
                         pooledByTiles),
        sameOperatorForm("chain-max-pools", Phrase::tr("Pool in two stages"), {"MaxPool"},
                         chainedMaxPools),
        sameOperatorForm("reduce-halves", Phrase::tr("Work on each half of the axis"),
                         {"GlobalAveragePool", "GlobalMaxPool", "ReduceL1", "ReduceMax",
                          "ReduceMean", "ReduceMin", "ReduceProd", "ReduceSum", "ReduceSumSquare"},
                         reducedInHalves),
        sameOperatorForm("concat-halves", Phrase::tr("Take half of the parts at a time"),
                         {"Concat"}, concatOfHalves),
        sameOperatorForm("split-halves", Phrase::tr("Take half of the parts at a time"), {"Split"},
                         splitOfHalves),
    };
}

} // namespace opmend
