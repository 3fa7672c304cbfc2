#include "slices.h"

#include "core/analysis/inference/slicing.h"
#include "core/rewrite/engine/operands.h"

namespace opmend {
namespace {

/// A run of elements along one axis of fixed size.
struct Run
{
    int64_t axis = 0;
    int64_t start = 0;
    int64_t length = 0;

    auto operator<=>(const Run &) const = default;
};

std::optional<Run> runOf(Builder &b, const Node &node)
{
    const auto slices = node.is("Slice") ? slicesOf(b.rewriter().nodeFacts(node)) : std::nullopt;
    if (!slices)
        return std::nullopt;
    std::optional<Run> run;
    for (size_t axis = 0; axis < slices->size(); ++axis) {
        const AxisSlice &slice = (*slices)[axis];
        const Dim &size = (*b.fact(node.input(0)).type.shape)[axis];
        if (slice.step == 1 && slice.start == 0 && provablyEqual(slice.length, size))
            continue;
        if (run || slice.step != 1 || !size.number() || slice.length.number() <= 0
            || !slice.start.number())
            return std::nullopt;
        run = {int64_t(axis), *slice.start.number(), *slice.length.number()};
    }
    return run;
}

/// Looks only as far back as siblings lie from each other.
bool isListedBefore(const Model &model, NodeId earlier, NodeId id)
{
    for (int steps = 0; id && id != earlier && steps < 5000; ++steps)
        id = model.node(id).previous;
    return id == earlier;
}

ValueId existingPart(Builder &b, ValueId x, const Run &wanted)
{
    for (const Use &use : b.model().value(x).uses) {
        const Node &split = b.model().node(use.node);
        if (!split.is("Split") || use.input != 0
            || b.axis(x, split.integer("axis", 0)) != wanted.axis
            || !isListedBefore(b.model(), use.node, b.site()))
            continue;
        int64_t start = 0;
        for (const ValueId part : split.outputs) {
            if (start == wanted.start && b.size(part, wanted.axis) == wanted.length
                && !b.isUsed(part))
                return part;
            start += b.size(part, wanted.axis);
        }
    }
    return {};
}

/// Slices that share out one axis are a Split. The first makes it, and the others find it.
Values slicesAsSplit(Builder &b, const Node &node)
{
    const ValueId x = node.input(0);
    const auto own = runOf(b, node);
    if (!own)
        return {};
    if (const ValueId part = existingPart(b, x, *own))
        return {part};
    std::set<Run> runs;
    for (const Use &use : b.model().value(x).uses) {
        const Node &sibling = b.model().node(use.node);
        const auto run =
            use.input == 0 && sibling.graph == b.graph() && !b.rewriter().isPinned(use.node)
                ? runOf(b, sibling)
                : std::nullopt;
        if (run && run->axis == own->axis)
            runs.insert(*run);
    }
    Ints sizes;
    int64_t end = 0;
    for (const Run &run : runs) {
        if (run.start != end)
            return {};
        end += sizes.emplace_back(run.length);
    }
    if (end != b.size(x, own->axis) || sizes.size() < 2)
        return {};
    return {b.ops("Split", {x, b.ints(sizes)}, sizes.size(),
                  {{"axis", own->axis}})[std::distance(runs.begin(), runs.find(*own))]};
}

struct SliceLists
{
    Ints starts;
    Ints ends;
    Ints axes;
    Ints steps;
};

std::optional<SliceLists> listsOf(Builder &b, const Node &slice)
{
    const NodeFacts facts = b.rewriter().nodeFacts(slice);
    const auto starts = facts.list("starts", 1);
    const auto ends = facts.list("ends", 2);
    if (!starts || !ends)
        return std::nullopt;
    auto axes = facts.list("axes", 3, firstIntegers(starts->size()));
    const auto steps = facts.list("steps", 4, Ints(starts->size(), 1));
    if (!axes || !steps)
        return std::nullopt;
    for (int64_t &axis : *axes)
        axis = axis < 0 ? b.axis(slice.input(0), axis) : axis;
    return SliceLists{*starts, *ends, *axes, *steps};
}

Values mergedSlices(Builder &b, const Node &node)
{
    const Node *inner = b.soleProducer(node.input(0), "Slice");
    if (!inner)
        return {};
    const auto outerRun = runOf(b, node);
    if (const auto run = runOf(b, *inner); run && outerRun && run->axis == outerRun->axis)
        return {b.slice(inner->input(0), run->axis, run->start + outerRun->start,
                        run->start + outerRun->start + outerRun->length)};
    auto all = listsOf(b, *inner);
    const auto more = listsOf(b, node);
    if (!all || !more || std::ranges::find_first_of(all->axes, more->axes) != all->axes.end())
        return {};
    Values inputs{inner->input(0)};
    for (const auto list :
         {&SliceLists::starts, &SliceLists::ends, &SliceLists::axes, &SliceLists::steps}) {
        std::ranges::copy(*more.*list, std::back_inserter(*all.*list));
        inputs.push_back(b.ints(*all.*list));
    }
    return {b.op("Slice", inputs)};
}

Values mergedConcats(Builder &b, const Node &node)
{
    const int64_t axis = b.axis(node.output(0), node.integer("axis", 0));
    Values parts;
    for (const ValueId input : node.inputs) {
        const Node *inner = b.soleProducer(input, "Concat");
        if (inner && b.axis(node.output(0), inner->integer("axis", 0)) == axis)
            parts.insert(parts.end(), inner->inputs.begin(), inner->inputs.end());
        else if (b.shape(input)[b.axis(input, axis)] != 0)
            parts.push_back(input);
    }
    const Node *split = parts.empty() ? nullptr : b.producer(parts[0], "Split");
    if (split && split->outputs == parts
        && b.axis(node.output(0), split->integer("axis", 0)) == axis)
        return {split->input(0)};
    return parts == node.inputs || parts.empty() ? Values() : Values{b.concat(parts, axis)};
}

/// Gather with a scalar index drops the very axis that Unsqueeze puts back.
Values gatherKeepingAxis(Builder &b, const Node &node)
{
    const Node *gather = b.soleProducer(node.input(0), "Gather");
    const auto axes = b.rewriter().nodeFacts(node).list("axes", 1);
    if (!gather || !axes || axes->size() != 1 || !b.fact(gather->input(1)).isNumeric()
        || b.rank(gather->input(1)) != 0
        || b.axis(node.output(0), axes->front())
               != b.axis(gather->input(0), gather->integer("axis", 0)))
        return {};
    return rewired(b, *gather, {gather->input(0), b.ints(b.integers(gather->input(1)))});
}

} // namespace

Rules sliceRules()
{
    return {
        Rule{.id = "merge-slices",
             .title = Phrase::tr("Merge Slices"),
             .ops = {"Slice"},
             .replace = mergedSlices,
             .group = SimplifyGroup::Chains},
        Rule{.id = "slices-to-split",
             .title = Phrase::tr("Turn Slices into a Split"),
             .ops = {"Slice"},
             .replace = slicesAsSplit,
             .group = SimplifyGroup::Splits},
        Rule{.id = "merge-concats",
             .title = Phrase::tr("Merge Concats"),
             .ops = {"Concat"},
             .replace = mergedConcats,
             .group = SimplifyGroup::Chains},
        Rule{.id = "merge-gather-unsqueeze",
             .title = Phrase::tr("Merge Gather and Unsqueeze"),
             .ops = {"Unsqueeze"},
             .replace = gatherKeepingAxis,
             .group = SimplifyGroup::Chains},
    };
}

} // namespace opmend
