#include "pools.h"

#include "core/analysis/inference/windowshapes.h"
#include "core/model/nodeediting.h"
#include "core/rewrite/rules/common/idioms.h"
#include "core/rewrite/rules/common/tables.h"
#include "decomposition.h"

#include <limits>

namespace opmend {
namespace {

struct PoolAxis
{
    int64_t size = 0;
    int64_t windows = 0;
    int64_t kernel = 1;
    int64_t stride = 1;
    int64_t dilation = 1;
    int64_t before = 0;
    int64_t after = 0;

    /// How far the last window reaches beyond the input.
    int64_t overhang() const
    {
        const int64_t end = (windows - 1) * stride + (kernel - 1) * dilation + 1 - before;
        return std::max<int64_t>(end - size, 0);
    }

    int64_t entriesIn(int64_t window, bool countsPads) const
    {
        int64_t count = 0;
        for (int64_t i = 0; i < kernel; ++i) {
            const int64_t position = window * stride + i * dilation - before;
            count += countsPads ? position < size + after : position >= 0 && position < size;
        }
        return count;
    }
};

using PoolAxes = std::vector<PoolAxis>;

PoolAxes poolAxesOf(const Builder &b, const Node &node)
{
    const Ints kernel = node.attributeOr("kernel_shape", Ints());
    const size_t rank = kernel.size();
    const Ints strides = node.attributeOr("strides", Ints(rank, 1));
    const Ints dilations = node.attributeOr("dilations", Ints(rank, 1));
    const std::string padding = node.attributeOr("auto_pad", std::string());
    const Ints pads =
        padding == "VALID" ? Ints(2 * rank) : node.attributeOr("pads", Ints(2 * rank));
    if (b.rank(node.input(0)) != int64_t(rank + 2) || strides.size() != rank
        || dilations.size() != rank || pads.size() != 2 * rank)
        refuse(Tr::tr("The node's inputs or attributes do not fit its operator."));
    PoolAxes axes;
    for (size_t i = 0; i < rank; ++i) {
        PoolAxis axis{b.size(node.input(0), int64_t(i + 2)),
                      b.size(node.output(0), int64_t(i + 2)),
                      kernel[i],
                      strides[i],
                      dilations[i],
                      pads[i],
                      pads[i + rank]};
        tableSize({axis.windows, axis.kernel});
        if (padsToSame(node)) {
            axis.before = 0;
            const int64_t total = axis.overhang();
            axis.before = padding == "SAME_UPPER" ? total / 2 : total - total / 2;
            axis.after = total - axis.before;
        }
        for (int64_t window = 0; window < axis.windows; ++window) {
            if (axis.entriesIn(window, false) == 0)
                refuse(Tr::tr("A window lies wholly in the padding."));
        }
        axes.push_back(axis);
    }
    return axes;
}

/// Just enough for every window.
Ints padsForAllWindows(const PoolAxes &axes)
{
    Ints pads;
    for (const PoolAxis &axis : axes)
        pads.push_back(axis.before);
    for (const PoolAxis &axis : axes)
        pads.push_back(axis.overhang());
    return pads;
}

/// Turns means over whole kernels into means over what the pooling counts.
ValueId recounted(Builder &b, ValueId means, const PoolAxes &axes, bool countsPads)
{
    for (int64_t i = 0; i < std::ssize(axes); ++i) {
        std::vector<double> factors(axes[i].windows);
        for (int64_t window = 0; window < axes[i].windows; ++window)
            factors[window] =
                double(axes[i].kernel) / double(axes[i].entriesIn(window, countsPads));
        if (std::ranges::count(factors, 1) != std::ssize(factors))
            means = b.mul(means, tableAlong(b, means, i + 2, factors));
    }
    return means;
}

ValueId windowSums(Builder &b, const Node &node, ValueId x, const PoolAxes &axes, double weight)
{
    const int64_t channels = b.size(x, 1);
    const Ints kernel = node.attributeOr("kernel_shape", Ints());
    Ints dims{channels, 1};
    dims.insert(dims.end(), kernel.begin(), kernel.end());
    return b.op("Conv", {x, b.constant(b.element(x), dims, std::vector(tableSize(dims), weight))},
                {{"dilations", node.attributeOr("dilations", Ints(axes.size(), 1))},
                 {"group", channels},
                 {"kernel_shape", kernel},
                 {"pads", padsForAllWindows(axes)},
                 {"strides", node.attributeOr("strides", Ints(axes.size(), 1))}});
}

Values averageByConv(Builder &b, const Node &node)
{
    const PoolAxes axes = poolAxesOf(b, node);
    const double share = 1 / double(tableSize(node.attributeOr("kernel_shape", Ints())));
    return {recounted(b, windowSums(b, node, node.input(0), axes, share), axes,
                      node.integer("count_include_pad", 0) != 0)};
}

Values normByConv(Builder &b, const Node &node)
{
    const auto p = double(node.integer("p", 2));
    const ValueId x = atLeastFloat32(b, node.input(0));
    const ValueId powers = b.op("Pow", {b.op("Abs", {x}), b.number(p, x)});
    const ValueId sums = windowSums(b, node, powers, poolAxesOf(b, node), 1);
    return {b.cast(b.op("Pow", {sums, b.number(1 / p, x)}), b.element(node.input(0)))};
}

/// One axis after the other, as the largest of shifted copies.
Values maximumBySlices(Builder &b, const Node &node)
{
    constexpr int64_t mostSlices = 64;
    const PoolAxes axes = poolAxesOf(b, node);
    ValueId x = node.input(0);
    Ints pads = padsForAllWindows(axes);
    if (std::ranges::count(pads, 0) != std::ssize(pads)) {
        pads.insert(pads.begin() + std::ssize(axes), 2, 0);
        pads.insert(pads.begin(), 2, 0);
        if (std::ranges::count(axes, 1, &PoolAxis::dilation) == std::ssize(axes))
            x = b.op("Pad", {x, b.ints(pads)}, {{"mode", "edge"}});
        else if (isFloatingPoint(b.element(x)))
            x = b.op("Pad",
                     {x, b.ints(pads), b.number(-std::numeric_limits<double>::infinity(), x)});
        else
            refuse(Tr::tr("The rewrite does not cover the attribute “%1”.").arg("dilations"));
    }
    for (int64_t i = 0; i < std::ssize(axes); ++i) {
        const PoolAxis &axis = axes[i];
        if (axis.kernel > mostSlices)
            refuse(Tr::tr("It would take more than %1 pieces.").arg(mostSlices));
        ValueId largest;
        for (int64_t tap = 0; tap < axis.kernel; ++tap) {
            const int64_t start = tap * axis.dilation;
            const ValueId shifted =
                b.slice(x, i + 2, start, start + (axis.windows - 1) * axis.stride + 1, axis.stride);
            largest = largest ? b.op("Max", {largest, shifted}) : shifted;
        }
        x = largest;
    }
    return {x};
}

} // namespace

Values poolWithoutCeil(Builder &b, const Node &node)
{
    if (node.integer("ceil_mode", 0) == 0 || padsToSame(node))
        return {};
    const PoolAxes axes = poolAxesOf(b, node);
    Ints pads = padsForAllWindows(axes);
    for (size_t i = 0; i < axes.size(); ++i) {
        // Pads that were equal stay so where they give the same windows.
        int64_t &after = pads[axes.size() + i];
        const int64_t reach =
            (axes[i].windows * axes[i].stride) + (axes[i].kernel - 1) * axes[i].dilation;
        if (axes[i].after > after && axes[i].before + axes[i].size + axes[i].after <= reach)
            after = axes[i].after;
        if (after >= axes[i].kernel)
            refuse(Tr::tr("Its padding would be as wide as its kernel."));
    }
    Node floored = node;
    removeAttribute(floored, "ceil_mode");
    removeAttribute(floored, "auto_pad");
    setAttribute(floored, {"pads", pads});
    Values results = b.ops(node.op, node.inputs, node.outputs.size(), floored.attributes);
    if (node.integer("count_include_pad", 0) != 0)
        results[0] = recounted(b, results[0], axes, true);
    return results;
}

Rules poolDecompositions()
{
    return {
        decomposition("decompose-average-pool", {"AveragePool"}, averageByConv),
        decomposition("decompose-lp-pool", {"LpPool"}, normByConv),
        decomposition("decompose-max-pool", {"MaxPool"}, maximumBySlices),
    };
}

} // namespace opmend
