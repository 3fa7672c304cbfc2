#include "reshapechains.h"

#include "core/analysis/inference/shaperules.h"
#include "core/rewrite/engine/operands.h"

namespace opmend {
namespace {

/// Whether a node leaves the elements in their order, so that only the shape changes.
bool onlyReshapes(const Builder &b, const Node &node)
{
    if (node.is("Reshape") || node.is("Flatten") || node.is("Squeeze") || node.is("Unsqueeze"))
        return true;
    const auto &shape = b.fact(node.input(0)).type.shape;
    if (!node.is("Transpose") || !shape || !node.attribute("perm"))
        return false;
    Ints moved = node.attributeOr("perm", Ints());
    // A leading 1 may be the batch, whose move a Reshape would hide from whoever changes it later.
    if (!moved.empty() && moved.front() != 0)
        return false;
    std::erase_if(
        moved, [&](int64_t axis) { return size_t(axis) < shape->size() && (*shape)[axis] == 1; });
    return std::ranges::is_sorted(moved);
}

const Node *reshapingProducer(const Builder &b, ValueId id)
{
    const NodeId producer = b.model().value(id).producer;
    const Node *node = producer ? b.producer(id, b.model().node(producer).op) : nullptr;
    return node && onlyReshapes(b, *node) ? node : nullptr;
}

/// A constant target that gives the result of `node` from `source`, wherever `node` runs.
std::optional<Ints> targetInPlaceOf(const Builder &b, const Node &node, ValueId source)
{
    const Shape to = b.shape(node.output(0));
    auto target = constantTarget(b.fact(source).type.shape, to);
    const auto free = target ? freeAxis({target->begin(), target->end()}) : std::nullopt;
    if (!free)
        return target;
    // -1 fails beside an empty dimension, which is no loss only if the node has the same -1.
    const bool failsAlike = node.is("Reshape") && node.integer("allowzero", 0) == 0;
    const auto written = failsAlike ? b.fact(node.input(1)).dims() : std::nullopt;
    Shape others = to;
    others[*free] = 1;
    const bool runsAlike =
        (written && freeAxis(*written) == free)
        || std::ranges::all_of(others, [](const Dim &dim) { return provablyAtMost(1, dim); });
    return runsAlike ? target : std::nullopt;
}

/// Whatever the target is computed from, the shape of the result says what it must be.
Values constantReshape(Builder &b, const Node &node)
{
    if (!node.input(1) || b.isStored(node.input(1)) || !b.fact(node.output(0)).type.shape)
        return {};
    const auto target = targetInPlaceOf(b, node, node.input(0));
    return target ? Values{b.reshape(node.input(0), *target)} : Values();
}

/// Dimensions that stay as they are become 1, which leaves nothing to compute.
Values constantExpand(Builder &b, const Node &node)
{
    if (b.isStored(node.input(1)) || !b.fact(node.input(0)).type.shape
        || !b.fact(node.output(0)).type.shape)
        return {};
    const Shape from = b.shape(node.input(0));
    Shape target = b.shape(node.output(0));
    for (size_t i = 1; i <= from.size(); ++i) {
        if (provablyEqual(from[from.size() - i], target[target.size() - i]))
            target[target.size() - i] = 1;
    }
    return isStatic(target) ? Values{b.op("Expand", {node.input(0), b.ints(numbersOf(target))})}
                            : Values();
}

/// The axes of `longer` to drop so that `shorter` remains, if all of them are 1.
std::optional<Ints> surplusOnes(const Shape &longer, const Shape &shorter)
{
    Ints axes;
    for (size_t i = 0; i < longer.size(); ++i) {
        const size_t kept = i - axes.size();
        if (kept < shorter.size() && provablyEqual(longer[i], shorter[kept]))
            continue;
        if (longer[i] != 1)
            return std::nullopt;
        axes.push_back(int64_t(i));
    }
    return longer.size() - axes.size() == shorter.size() ? std::optional(axes) : std::nullopt;
}

Values mergedReshapes(Builder &b, const Node &node)
{
    const Node *inner = onlyReshapes(b, node) ? reshapingProducer(b, node.input(0)) : nullptr;
    if (!inner || !b.fact(node.output(0)).type.shape)
        return {};
    const ValueId x = inner->input(0);
    const Shape to = b.shape(node.output(0));
    const auto &from = b.fact(x).type.shape;
    if (hasSameShape(b, x, node.output(0)))
        return {x};
    if (b.model().value(node.input(0)).uses.size() > 1 && !node.is("Reshape"))
        return {};
    const bool hasReshape = node.is("Reshape") || inner->is("Reshape");
    const auto target = targetInPlaceOf(b, node, x);
    if (from && !(hasReshape && target)) {
        if (const auto axes = surplusOnes(to, *from))
            return {b.unsqueeze(x, *axes)};
        if (const auto axes = surplusOnes(*from, to))
            return {b.squeeze(x, *axes)};
    }
    if (target)
        return {b.reshape(x, *target)};
    // A computed target serves for any source, unless it can hold a 0 that copies a dimension.
    const auto computed = node.is("Reshape") ? b.fact(node.input(1)).dims() : std::nullopt;
    const auto isNeverZero = [](const Dim &dim) {
        return provablyAtMost(1, dim) || provablyAtMost(dim, -1);
    };
    if (!computed)
        return {};
    const bool copiesNothing = std::ranges::all_of(*computed, isNeverZero)
                               || (node.integer("allowzero", 0) != 0 && !freeAxis(*computed));
    return copiesNothing ? rewired(b, node, {x, node.input(1)}) : Values();
}

Ints permutationOf(Builder &b, const Node &transpose)
{
    if (transpose.attribute("perm"))
        return transpose.attributeOr("perm", Ints());
    Ints reversed = firstIntegers(b.rank(transpose.input(0)));
    std::ranges::reverse(reversed);
    return reversed;
}

Values mergedTransposes(Builder &b, const Node &node)
{
    const Node *inner = b.producer(node.input(0), "Transpose");
    if (!inner)
        return {};
    const Ints first = permutationOf(b, *inner);
    Ints combined = permutationOf(b, node);
    for (int64_t &axis : combined) {
        if (size_t(axis) >= first.size())
            return {};
        axis = first[axis];
    }
    return {b.transpose(inner->input(0), combined)};
}

} // namespace

Rules reshapeChainRules()
{
    return {
        Rule{.id = "constant-reshape",
             .title = Phrase::tr("Make the shape of a Reshape constant"),
             .ops = {"Reshape"},
             .replace = constantReshape,
             .group = SimplifyGroup::Shapes},
        Rule{.id = "constant-expand",
             .title = Phrase::tr("Make the shape of an Expand constant"),
             .ops = {"Expand"},
             .replace = constantExpand,
             .group = SimplifyGroup::Shapes},
        Rule{.id = "merge-transposes",
             .title = Phrase::tr("Merge Transposes"),
             .ops = {"Transpose"},
             .replace = mergedTransposes,
             .group = SimplifyGroup::Chains},
        Rule{.id = "merge-reshapes",
             .title = Phrase::tr("Merge changes of shape"),
             .ops = {"Flatten", "Reshape", "Squeeze", "Transpose", "Unsqueeze"},
             .replace = mergedReshapes,
             .group = SimplifyGroup::Chains},
    };
}

} // namespace opmend
