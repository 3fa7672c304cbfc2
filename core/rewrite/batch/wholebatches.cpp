#include "wholebatches.h"

#include "batchsizes.h"
#include "core/analysis/inference/slicing.h"
#include "core/model/nodeediting.h"
#include "lanes.h"

namespace opmend {
namespace {

std::optional<Node> joiningBatches(Builder &b, BatchLayout &layout, Node node,
                                   const BatchPlace &place)
{
    for (ValueId &input : node.inputs) {
        const auto wanted = placeInWholeBatches(place, layout.oldShape(input).at(place.axis));
        if (!wanted)
            return std::nullopt;
        input = layout.arranged(b, input, *wanted);
    }
    return node;
}

std::optional<Node> partingBatches(Builder &b, BatchLayout &layout, Node node, const Ints &sizes)
{
    const bool isEven = std::ranges::count(sizes, sizes.front()) == std::ssize(sizes);
    if (!isEven && b.opset() < 13)
        return std::nullopt;
    node.attributes = {{"axis", node.integer("axis", 0)}};
    node.inputs.resize(1);
    if (!isEven)
        node.inputs.push_back(layout.grownSize(b, b.ints(sizes)));
    else if (b.opset() >= 18)
        setAttribute(node, {"num_outputs", int64_t(sizes.size())});
    return node;
}

std::optional<Node> pickingBatches(Builder &b, BatchLayout &layout, const NodeFacts &facts,
                                   const BatchPlace &place)
{
    const auto slices = slicesOf(facts);
    if (!slices || !facts.has(1))
        return std::nullopt;
    const AxisSlice &slice = slices->at(place.axis);
    const auto index = slicedAt(b, facts.node, place.axis);
    if (!index || slice.step != 1 || !slice.length.number()
        || (slice.start != 0 && !placeInWholeBatches(place, slice.start)))
        return std::nullopt;
    Node node = facts.node;
    const auto set = [&](size_t input, const Dim &bound) {
        const ValueId old = b.ints({*bound.number()});
        node.inputs[input] = withListEntry(b, node.input(input), *index,
                                           bound == 0 ? old : layout.grownSize(b, old));
    };
    set(1, slice.start);
    set(2, slice.start + slice.length);
    return node;
}

} // namespace

std::optional<BatchPlace> placeInWholeBatches(const BatchPlace &place, const Dim &size)
{
    const int64_t oneBatch = floorDiv(place.size, place.outer).number().value_or(0);
    const int64_t all = size.number().value_or(0);
    if (oneBatch < 1 || all < 1 || all % oneBatch != 0)
        return std::nullopt;
    return BatchPlace{place.axis, size, all / oneBatch, place.isCertain};
}

std::optional<Node> keepingBatchesWhole(Builder &b, BatchLayout &layout, const NodeFacts &facts,
                                        const std::vector<ValueType> &results,
                                        const BatchPlace &place)
{
    const Node &node = facts.node;
    Ints sizes;
    for (const ValueType &result : results) {
        if (!result.shape || place.axis >= result.shape->size()
            || !placeInWholeBatches(place, (*result.shape)[place.axis]))
            return std::nullopt;
        sizes.push_back(*(*result.shape)[place.axis].number());
    }
    const auto axis = workingAxis(facts);
    const bool isAlong = axis && b.axis(node.input(0), *axis) == int64_t(place.axis);
    if (node.is("Concat") && isAlong)
        return joiningBatches(b, layout, node, place);
    if (node.is("Split") && isAlong)
        return partingBatches(b, layout, node, sizes);
    if (node.is("Slice"))
        return pickingBatches(b, layout, facts, place);
    return node.is("Tile") ? std::optional(node) : std::nullopt;
}

} // namespace opmend
