#include "explicitsizes.h"

#include "core/analysis/inference/slicing.h"
#include "core/model/nodeediting.h"
#include "core/rewrite/rules/legalize/equivalentform.h"

namespace opmend {
namespace {

Values withSplitSizes(Builder &b, const Node &node)
{
    if (node.input(1) || node.attribute("split"))
        return {};
    const int64_t whole = b.size(node.input(0), node.integer("axis", 0));
    const int64_t parts = std::ssize(node.outputs);
    Ints sizes(parts, (whole + parts - 1) / parts);
    sizes.back() = whole - (parts - 1) * sizes.front();
    if (sizes.back() < 0)
        return {};
    Node stated = node;
    removeAttribute(stated, "num_outputs");
    setListOperand(b, stated, "split", 1, sizes);
    return b.place(stated);
}

Values withReshapeSizes(Builder &b, const Node &node)
{
    const Shape result = b.shape(node.output(0));
    Ints target;
    for (const Dim &size : result)
        target.push_back(size.number().value_or(-1));
    if (std::ranges::count(target, -1) > 1 || std::ranges::count(target, 0) > 0)
        refuse(Tr::tr("The shape of the result is not static."));
    const bool isWritten = b.isStored(node.input(1)) && b.integers(node.input(1)) == target;
    return isWritten ? Values() : Values{b.reshape(node.input(0), target)};
}

/// Bounds inside the axis and counted from its front, wherever they are the same at every size.
Values withSliceBounds(Builder &b, const Node &node)
{
    const auto slices = slicesOf(b.rewriter().nodeFacts(node));
    Ints starts = listOperand(b, node, "starts", 1);
    Ints ends = listOperand(b, node, "ends", 2);
    Ints axes = listOperand(b, node, "axes", 3);
    axes = axes.empty() ? firstIntegers(starts.size()) : axes;
    if (!slices || axes.size() != starts.size() || ends.size() != starts.size())
        return {};
    for (size_t i = 0; i < axes.size(); ++i) {
        const AxisSlice &slice = (*slices)[b.axis(node.input(0), axes[i])];
        const auto size = b.shape(node.input(0))[b.axis(node.input(0), axes[i])].number();
        if (!size || !slice.start.number() || slice.length.number() < 1) {
            ends[i] = std::clamp<int64_t>(ends[i], INT32_MIN, INT32_MAX);
            continue;
        }
        starts[i] = *slice.start.number();
        const int64_t last = starts[i] + (*slice.length.number() - 1) * slice.step;
        if (slice.step > 0)
            ends[i] = last + std::min(slice.step, *size - last);
        else
            ends[i] = last == 0 ? -*size - 1 : last - 1;
    }
    Node stated = node;
    setListOperand(b, stated, "starts", 1, starts);
    setListOperand(b, stated, "ends", 2, ends);
    return placeIfChanged(b, node, stated);
}

Values slicedAxisByAxis(Builder &b, const Node &node)
{
    const Ints starts = listOperand(b, node, "starts", 1);
    const Ints ends = listOperand(b, node, "ends", 2);
    const Ints axes = listOperand(b, node, "axes", 3);
    const Ints steps = listOperand(b, node, "steps", 4);
    if (starts.size() < 2 || !slicesOf(b.rewriter().nodeFacts(node)))
        return {};
    ValueId x = node.input(0);
    for (size_t i = 0; i < starts.size(); ++i)
        x = b.slice(x, axes.empty() ? int64_t(i) : axes.at(i), starts[i], ends.at(i),
                    steps.empty() ? 1 : steps.at(i));
    return {x};
}

/// The axis that each of a node's indices counts along, in turn.
Ints indexedAxes(const Builder &b, const Node &node)
{
    if (!node.op.ends_with("ND"))
        return {node.integer("axis", 0)};
    Ints axes = firstIntegers(std::min(b.size(node.input(1), -1), b.rank(node.input(0))));
    for (int64_t &axis : axes)
        axis += node.integer("batch_dims", 0);
    return axes;
}

Values withIndicesFromFront(Builder &b, const Node &node)
{
    const ValueId written = node.input(1);
    Ints indices = b.integers(written);
    const Ints axes = indexedAxes(b, node);
    if (indices.empty() || axes.empty() || std::ranges::min(indices) >= 0)
        return {};
    const Ints dims = numbersOf(b.shape(written));
    const ValueId sizes = b.dims(node.input(0), axes);
    Node counted = node;
    if (const auto fixed = b.fact(sizes).integers()) {
        for (size_t i = 0; i < indices.size(); ++i)
            indices[i] += indices[i] < 0 ? (*fixed)[i % axes.size()] : 0;
        counted.inputs[1] = indexConstant(b, written, dims, indices);
    } else {
        for (int64_t &index : indices)
            index = index < 0 ? 1 : 0;
        const ValueId size =
            b.cast(dims.empty() ? b.squeeze(sizes, {0}) : sizes, b.element(written));
        counted.inputs[1] = b.add(written, b.mul(size, indexConstant(b, written, dims, indices)));
    }
    return b.place(counted);
}

/// A Pad that names its axes, with pads for all of them.
Values paddingAllAxes(Builder &b, const Node &node)
{
    if (!node.input(3))
        return {};
    const Ints axes = b.integers(node.input(3));
    const Ints written = b.integers(node.input(1));
    if (written.size() != 2 * axes.size())
        return {};
    const int64_t rank = b.rank(node.input(0));
    Ints pads(2 * rank);
    for (size_t i = 0; i < axes.size(); ++i) {
        pads[b.axis(node.input(0), axes[i])] = written[i];
        pads[rank + b.axis(node.input(0), axes[i])] = written[axes.size() + i];
    }
    return {b.op("Pad", {node.input(0), b.ints(pads), node.input(2)}, node.attributes)};
}

Values withFullExpandShape(Builder &b, const Node &node)
{
    const Shape result = b.shape(node.output(0));
    Ints target = b.integers(node.input(1));
    const Ints written = target;
    if (target.size() > result.size())
        return {};
    target.insert(target.begin(), result.size() - target.size(), 1);
    for (size_t i = 0; i < target.size(); ++i)
        target[i] = result[i].number().value_or(target[i]);
    return target == written ? Values() : Values{b.op("Expand", {node.input(0), b.ints(target)})};
}

} // namespace

Rules explicitSizeRules()
{
    return {
        sameOperatorForm("write-split-sizes", Phrase::tr("Write out the sizes of the parts"),
                         {"Split"}, withSplitSizes),
        sameOperatorForm("write-shape", Phrase::tr("Write out the shape"), {"Reshape"},
                         withReshapeSizes),
        sameOperatorForm("write-expand-shape", Phrase::tr("Write out the shape"), {"Expand"},
                         withFullExpandShape),
        sameOperatorForm("write-slice-bounds", Phrase::tr("Write out the bounds"), {"Slice"},
                         withSliceBounds),
        sameOperatorForm("slice-by-axis", Phrase::tr("Slice one axis at a time"), {"Slice"},
                         slicedAxisByAxis),
        sameOperatorForm("positive-indices", Phrase::tr("Count the indices from the front"),
                         {"Gather", "GatherElements", "GatherND", "ScatterElements", "ScatterND"},
                         withIndicesFromFront),
        sameOperatorForm("pad-all-axes", Phrase::tr("State it for all axes"), {"Pad"},
                         paddingAllAxes),
    };
}

} // namespace opmend
