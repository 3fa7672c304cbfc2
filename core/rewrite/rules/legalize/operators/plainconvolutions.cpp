#include "plainconvolutions.h"

#include "core/analysis/inference/windowshapes.h"
#include "core/model/nodeediting.h"
#include "core/rewrite/rules/common/tables.h"
#include "core/rewrite/rules/decompose/decomposition.h"

namespace opmend {
namespace {

struct ConvGeometry
{
    Ints strides;
    Ints dilations;
    Ints pads;
};

ConvGeometry convGeometryOf(const Builder &b, const Node &node)
{
    const size_t count = std::max<int64_t>(b.rank(node.input(1)) - 2, 0);
    if (padsToSame(node) || node.attribute("output_shape"))
        refuse(Tr::tr("The rewrite does not cover the attribute “%1”.")
                   .arg(padsToSame(node) ? "auto_pad" : "output_shape"));
    ConvGeometry geometry{node.attributeOr("strides", Ints(count, 1)),
                          node.attributeOr("dilations", Ints(count, 1)),
                          node.attributeOr("pads", Ints(2 * count))};
    if (count == 0 || geometry.strides.size() != count || geometry.dilations.size() != count
        || geometry.pads.size() != 2 * count || b.rank(node.input(0)) != int64_t(count + 2)
        || std::ranges::min(geometry.strides) < 1)
        refuse(Tr::tr("The node's inputs or attributes do not fit its operator."));
    return geometry;
}

/// A part of some weights along one axis, as a constant of its own if they are stored.
ValueId partOfWeights(Builder &b, ValueId weights, int64_t axis, int64_t first, int64_t count,
                      const Ints &dims)
{
    if (!b.isStored(weights))
        return b.reshape(b.slice(weights, axis, first, first + count), dims);
    const Ints whole = staticShape(b, weights);
    const int64_t inner = tableSize({whole.begin() + axis + 1, whole.end()});
    const Elements all = b.weights(weights);
    std::vector<double> part;
    for (int64_t i = 0; i < int64_t(all.count); ++i) {
        if (const int64_t position = i / inner % whole[axis];
            position >= first && position < first + count)
            part.push_back(all.real(i));
    }
    return b.constant(all.type, dims, part);
}

/// The layers of the volume go into the batch, with a Conv for each layer of the kernel.
Values convOfLayers(Builder &b, const Node &node)
{
    if (b.rank(node.input(1)) != 5)
        return {};
    const auto [strides, dilations, pads] = convGeometryOf(b, node);
    const ValueId x = node.input(0);
    const Ints kernel = staticShape(b, node.input(1));
    const int64_t depth = tableSize({b.size(node.output(0), 2)});
    ValueId layers = b.reshape(x, {0, 0, 0, tableSize({b.size(x, 3), b.size(x, 4)})});
    if (pads[0] != 0 || pads[3] != 0)
        layers = b.op("Pad", {layers, b.ints({0, 0, pads[0], 0, 0, 0, pads[3], 0})});
    layers = b.transpose(layers, {0, 2, 1, 3});
    ValueId sum;
    for (int64_t tap = 0; tap < kernel[2]; ++tap) {
        const int64_t first = tap * dilations[0];
        const ValueId images =
            b.reshape(b.slice(layers, 1, first, first + (depth - 1) * strides[0] + 1, strides[0]),
                      {-1, b.size(x, 1), b.size(x, 3), b.size(x, 4)});
        const ValueId weights = partOfWeights(b, node.input(1), 2, tap, 1,
                                              {kernel[0], kernel[1], kernel[3], kernel[4]});
        const ValueId term = b.op("Conv", {images, weights, tap == 0 ? node.input(2) : ValueId()},
                                  {{"dilations", Ints{dilations[1], dilations[2]}},
                                   {"group", node.integer("group", 1)},
                                   {"kernel_shape", Ints{kernel[3], kernel[4]}},
                                   {"pads", Ints{pads[1], pads[2], pads[4], pads[5]}},
                                   {"strides", Ints{strides[1], strides[2]}}});
        sum = sum ? b.add(sum, term) : term;
    }
    const int64_t height = b.size(sum, 2);
    const int64_t width = b.size(sum, 3);
    const ValueId stacked = b.reshape(sum, {-1, depth, kernel[0], height * width});
    return {b.reshape(b.transpose(stacked, {0, 2, 1, 3}), {0, kernel[0], depth, height, width})};
}

/// Mirrors the kernels of a ConvTranspose, and swaps inputs and outputs within each group.
ValueId mirroredKernels(Builder &b, ValueId weights, int64_t groups)
{
    Ints dims = staticShape(b, weights);
    if (groups < 1 || dims[0] % groups != 0)
        refuse(Tr::tr("The node's inputs or attributes do not fit its operator."));
    const int64_t inputs = dims[0] / groups;
    const int64_t outputs = dims[1];
    const int64_t taps = tableSize({dims.begin() + 2, dims.end()});
    const Elements all = b.weights(weights);
    std::vector<double> mirrored(all.count);
    for (int64_t i = 0; i < std::ssize(mirrored); ++i) {
        const int64_t output = i / taps / inputs;
        const int64_t input = output / outputs * inputs + i / taps % inputs;
        mirrored[i] = all.real((input * outputs + output % outputs) * taps + taps - 1 - i % taps);
    }
    dims[0] = groups * outputs;
    dims[1] = inputs;
    return b.constant(all.type, dims, mirrored);
}

/// Puts `stride - 1` zeros behind each entry of an axis.
ValueId spreadAlong(Builder &b, ValueId x, int64_t axis, int64_t stride)
{
    if (stride == 1)
        return x;
    Ints dims{0};
    for (int64_t i = 1; i < b.rank(x); ++i)
        dims.push_back(b.size(x, i));
    const auto after = dims.begin() + axis + 1;
    const ValueId rows =
        b.reshape(x, {0, tableSize({dims.begin() + 1, after}), 1, tableSize({after, dims.end()})});
    dims[axis] *= stride;
    return b.reshape(b.op("Pad", {rows, b.ints({0, 0, 0, 0, 0, 0, stride - 1, 0})}), dims);
}

Values transposedConvBySpreading(Builder &b, const Node &node)
{
    const auto [strides, dilations, pads] = convGeometryOf(b, node);
    const int64_t count = std::ssize(strides);
    const Ints weights = staticShape(b, node.input(1));
    ValueId x = node.input(0);
    Ints margins(2 * count);
    for (int64_t i = 0; i < count; ++i) {
        x = spreadAlong(b, x, i + 2, strides[i]);
        const int64_t reach = (weights[i + 2] - 1) * dilations[i];
        const int64_t before = reach - pads[i];
        const int64_t after = b.size(node.output(0), i + 2) + reach - before - b.size(x, i + 2);
        if (before < 0 || after < 0)
            x = b.slice(x, i + 2, std::max<int64_t>(-before, 0),
                        b.size(x, i + 2) + std::min<int64_t>(after, 0));
        margins[i] = std::max<int64_t>(before, 0);
        margins[i + count] = std::max<int64_t>(after, 0);
    }
    const int64_t groups = node.integer("group", 1);
    return {b.op("Conv", {x, mirroredKernels(b, node.input(1), groups), node.input(2)},
                 {{"dilations", dilations},
                  {"group", groups},
                  {"kernel_shape", Ints(weights.begin() + 2, weights.end())},
                  {"pads", margins},
                  {"strides", Ints(count, 1)}})};
}

Values convByGroups(Builder &b, const Node &node)
{
    constexpr int64_t mostGroups = 64;
    const int64_t groups = node.integer("group", 1);
    if (groups < 2)
        return {};
    if (groups > mostGroups)
        refuse(Tr::tr("It would take more than %1 pieces.").arg(mostGroups));
    Values results;
    for (int64_t group = 0; group < groups; ++group) {
        Node part = node;
        setAttribute(part, {"group", int64_t(1)});
        const int64_t channels = b.size(node.input(0), 1) / groups;
        part.inputs[0] = b.slice(node.input(0), 1, group * channels, (group + 1) * channels);
        for (size_t input = 1; node.input(input); ++input) {
            const int64_t rows = b.size(node.input(input), 0) / groups;
            Ints dims = staticShape(b, node.input(input));
            dims[0] = rows;
            part.inputs[input] = partOfWeights(b, node.input(input), 0, group * rows, rows, dims);
        }
        results.push_back(b.place(part)[0]);
    }
    return {b.concat(results, 1)};
}

Values convWithoutDilation(Builder &b, const Node &node)
{
    const Ints dilations = node.attributeOr("dilations", Ints());
    if (dilations.empty() || std::ranges::max(dilations) < 2)
        return {};
    const Ints narrow = staticShape(b, node.input(1));
    if (dilations.size() + 2 != narrow.size() || std::ranges::min(dilations) < 1)
        refuse(Tr::tr("The node's inputs or attributes do not fit its operator."));
    constexpr int64_t longestKernel = 64;
    Ints wide = narrow;
    for (size_t i = 0; i < dilations.size(); ++i) {
        if (dilations[i] > longestKernel || (narrow[i + 2] - 1) * dilations[i] >= longestKernel)
            refuse(Tr::tr("The kernel would be longer than %1.").arg(longestKernel));
        wide[i + 2] = (narrow[i + 2] - 1) * dilations[i] + 1;
    }
    const std::vector<double> weights = b.weights(node.input(1)).reals();
    std::vector<double> spread(*elementCount(Shape(wide.begin(), wide.end())).number());
    for (size_t from = 0; from < weights.size(); ++from) {
        auto rest = int64_t(from);
        int64_t to = 0;
        int64_t stride = 1;
        for (size_t axis = narrow.size(); axis-- > 0; rest /= narrow[axis], stride *= wide[axis])
            to += rest % narrow[axis] * (axis < 2 ? 1 : dilations[axis - 2]) * stride;
        spread[to] = weights[from];
    }
    Node plain = node;
    plain.inputs[1] = b.constant(b.element(node.input(1)), wide, spread);
    setAttribute(plain, {"dilations", Ints(dilations.size(), 1)});
    setAttribute(plain, {"kernel_shape", Ints(wide.begin() + 2, wide.end())});
    return b.place(plain);
}

} // namespace

Rules plainConvolutionRules()
{
    return {
        equivalentForm("conv3d-to-2d", Phrase::tr("Convolve the layers of the volume as images"),
                       {"Conv"}, convOfLayers),
        equivalentForm("convtranspose-to-conv",
                       Phrase::tr("Turn it into a Conv of the spread input"), {"ConvTranspose"},
                       transposedConvBySpreading),
        equivalentForm("conv-by-groups", Phrase::tr("Make a node of each group"),
                       {"Conv", "ConvTranspose"}, convByGroups),
        equivalentForm("conv-without-dilation",
                       Phrase::tr("Fill the gaps of the kernel with zeros"), {"Conv"},
                       convWithoutDilation),
    };
}

} // namespace opmend
