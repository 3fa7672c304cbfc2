#include "sampling.h"

#include "core/rewrite/rules/common/idioms.h"
#include "core/rewrite/rules/common/tables.h"
#include "decomposition.h"

namespace opmend {
namespace {

/// An offset into the flattened image, and its weight unless that is 1.
struct SampleTap
{
    ValueId offset;
    ValueId weight;
};

/// GridSample as a Gather from the flattened image for each corner. Zeros are picked from a border
/// and not made by a product, since the image can hold NaN.
class GridSampler
{
public:
    GridSampler(Builder &builder, const Node &node)
        : m_builder(builder)
        , m_grid(atLeastFloat32(builder, node.input(1)))
        , m_mode(node.attributeOr("mode", std::string("linear")))
        , m_padding(node.attributeOr("padding_mode", std::string("zeros")))
        , m_alignsCorners(node.integer("align_corners", 0) != 0)
    {}

    ValueId sample(ValueId image)
    {
        Builder &b = m_builder;
        const int64_t rank = b.rank(image);
        if (rank < 3 || rank > 5 || b.rank(m_grid) != rank)
            refuse(Tr::tr("The node's inputs or attributes do not fit its operator."));
        const int64_t border = m_padding == "zeros" ? 1 : 0;
        std::vector<std::vector<SampleTap>> taps(rank - 2);
        Ints pads(2 * rank);
        int64_t stride = 1;
        for (int64_t axis = rank - 1; axis >= 2; --axis) {
            taps[axis - 2] = tapsAlong(rank - 1 - axis, b.size(image, axis), stride);
            stride = tableSize({stride, b.size(image, axis) + 2 * border});
            pads[axis] = pads[axis + rank] = border;
        }
        Ints channelsLast = firstIntegers(rank);
        std::rotate(channelsLast.begin() + 1, channelsLast.begin() + 2, channelsLast.end());
        m_pixels = b.reshape(
            b.transpose(border > 0 ? b.op("Pad", {image, b.ints(pads)}) : image, channelsLast),
            {-1, b.size(image, 1)});
        Ints channelsFirst = firstIntegers(rank);
        std::rotate(channelsFirst.begin() + 1, channelsFirst.end() - 1, channelsFirst.end());
        return b.transpose(blended(taps, sampleStarts(image, stride)), channelsFirst);
    }

private:
    ValueId sampleStarts(ValueId image, int64_t stride)
    {
        Builder &b = m_builder;
        if (b.shape(image)[0] == 1)
            return {};
        Ints column(b.rank(image) - 1, 1);
        column.front() = -1;
        const ValueId samples = b.cast(positionsAlong(b, image, 0), ElementType::Int32);
        return b.reshape(b.times(samples, double(stride)), column);
    }

    ValueId blended(std::span<const std::vector<SampleTap>> axes, ValueId offset)
    {
        Builder &b = m_builder;
        if (axes.empty())
            return b.op("Gather", {m_pixels, offset});
        ValueId sum;
        for (const SampleTap &tap : axes.front()) {
            const ValueId term =
                b.mul(blended(axes.subspan(1), b.add(tap.offset, offset)), tap.weight);
            sum = sum ? b.add(sum, term) : term;
        }
        return sum;
    }

    std::vector<SampleTap> tapsAlong(int64_t component, int64_t size, int64_t stride)
    {
        Builder &b = m_builder;
        const int64_t last = b.rank(m_grid) - 1;
        // In the specification's order: another would round ties between two pixels differently.
        const ValueId fromEdge = b.plus(b.slice(m_grid, last, component, component + 1), 1);
        const ValueId position =
            b.plus(b.times(fromEdge, double(m_alignsCorners ? size - 1 : size) / 2),
                   m_alignsCorners ? 0 : -0.5);
        const auto offsetOf = [&](ValueId pixel) {
            const ValueId index = b.cast(inImage(pixel, size), ElementType::Int32);
            return b.squeeze(b.times(index, double(stride)), {last});
        };
        if (m_mode == "nearest")
            return {{offsetOf(b.op("Round", {position})), {}}};
        const ValueId lower = b.op("Floor", {position});
        const Values weights = weightsAt(b.sub(position, lower));
        std::vector<SampleTap> taps;
        for (int64_t i = 0, shift = weights.size() == 4 ? -1 : 0; i < std::ssize(weights); ++i)
            taps.push_back({offsetOf(b.plus(lower, double(i + shift))), weights[i]});
        return taps;
    }

    Values weightsAt(ValueId fraction)
    {
        Builder &b = m_builder;
        const ValueId rest = b.plus(b.times(fraction, -1), 1);
        if (!m_mode.ends_with("cubic"))
            return {rest, fraction};
        constexpr double sharpness = -0.75;
        const auto inner = [&](ValueId distance) {
            const ValueId line = b.plus(b.times(distance, sharpness + 2), -sharpness - 3);
            return b.plus(b.mul(b.mul(line, distance), distance), 1);
        };
        const ValueId outer = b.times(b.mul(fraction, rest), sharpness);
        return {b.mul(outer, rest), inner(fraction), inner(rest), b.mul(outer, fraction)};
    }

    /// The index, in the image with its border, of a whole position that may lie outside.
    ValueId inImage(ValueId pixel, int64_t size)
    {
        Builder &b = m_builder;
        const auto clamped = [&](ValueId x, int64_t highest) {
            return b.op("Clip", {x, b.number(0, x), b.number(double(highest), x)});
        };
        if (m_padding == "zeros")
            return clamped(b.plus(pixel, 1), size + 1);
        if (m_padding == "border" || size == 1)
            return clamped(pixel, size - 1);
        const double edge = m_alignsCorners ? 0 : 0.5;
        const auto span = double(m_alignsCorners ? size - 1 : size);
        const ValueId fromEdge = b.plus(pixel, edge);
        const ValueId periods = b.op("Floor", {b.times(fromEdge, 0.5 / span)});
        const ValueId phase = b.sub(fromEdge, b.times(periods, 2 * span));
        return clamped(b.plus(b.times(b.op("Abs", {b.plus(phase, -span)}), -1), span - edge),
                       size - 1);
    }

    Builder &m_builder;
    ValueId m_grid;
    std::string m_mode;
    std::string m_padding;
    bool m_alignsCorners;
    ValueId m_pixels;
};

Values gridSample(Builder &b, const Node &node)
{
    const ValueId image = atLeastFloat32(b, node.input(0));
    return {b.cast(GridSampler(b, node).sample(image), b.element(node.input(0)))};
}

/// The product of a constant grid of homogeneous coordinates with each sample's matrix.
Values affineGrid(Builder &b, const Node &node)
{
    const std::optional<Shape> size = b.fact(node.input(1)).dims();
    if (!size || size->size() < 4 || !isStatic(std::span(*size).subspan(2)))
        return {};
    const Ints sizes = numbersOf({size->begin() + 2, size->end()});
    const bool alignsCorners = node.integer("align_corners", 0) != 0;
    const int64_t points = tableSize(sizes);
    std::vector<double> grid;
    for (int64_t point = 0; point < points; ++point) {
        for (int64_t i = std::ssize(sizes) - 1, rest = point; i >= 0; rest /= sizes[i--]) {
            const auto index = double(rest % sizes[i]);
            const auto length = double(sizes[i]);
            grid.push_back(alignsCorners ? 2 * index / std::max(length - 1, 1.0) - 1
                                         : (2 * index + 1) / length - 1);
        }
        grid.push_back(1);
    }
    const ValueId theta = node.input(0);
    const ValueId base = b.constant(b.element(theta), {1, points, std::ssize(sizes) + 1}, grid);
    Ints target{0};
    target.insert(target.end(), sizes.begin(), sizes.end());
    target.push_back(std::ssize(sizes));
    return {b.reshape(b.op("MatMul", {base, b.transpose(theta, {0, 2, 1})}), target)};
}

/// Where the taps of a DeformConv lie without offsets, in a grid of [1, taps, places, 2].
ValueId undeformedGrid(Builder &b, const Node &node)
{
    const Ints strides = node.attributeOr("strides", Ints(2, 1));
    const Ints dilations = node.attributeOr("dilations", Ints(2, 1));
    const Ints pads = node.attributeOr("pads", Ints(4));
    if (b.rank(node.input(0)) != 4 || strides.size() != 2 || dilations.size() != 2
        || pads.size() != 4)
        refuse(Tr::tr("The node's inputs or attributes do not fit its operator."));
    const int64_t kernelWidth = b.size(node.input(1), 3);
    const int64_t width = b.size(node.input(2), 3);
    const int64_t taps = tableSize({b.size(node.input(1), 2), kernelWidth});
    const int64_t places = tableSize({b.size(node.input(2), 2), width});
    std::vector<double> grid(tableSize({taps, places, 2}));
    const Ints image{b.size(node.input(0), 2), b.size(node.input(0), 3)};
    for (int64_t i = 0; i < std::ssize(grid); ++i) {
        const int64_t axis = 1 - i % 2;
        const int64_t tap = i / 2 / places;
        const int64_t place = i / 2 % places;
        const int64_t pixel = (axis == 0 ? tap / kernelWidth : tap % kernelWidth) * dilations[axis]
                              + (axis == 0 ? place / width : place % width) * strides[axis]
                              - pads[axis];
        grid[i] = double(2 * pixel + 1) / double(image[axis]) - 1;
    }
    return b.constant(ElementType::Float, {1, taps, places, 2}, grid);
}

/// Samples the image for each tap, and makes channels of those for a Conv of one pixel.
Values deformedConvBySampling(Builder &b, const Node &node)
{
    const ValueId x = node.input(0);
    const ValueId base = b.cast(undeformedGrid(b, node), b.element(atLeastFloat32(b, x)));
    const int64_t taps = b.size(base, 1);
    const int64_t places = b.size(base, 2);
    const int64_t channels = b.size(x, 1);
    const int64_t height = b.size(x, 2);
    const int64_t width = b.size(x, 3);
    const ValueId offsets = b.transpose(
        b.reshape(atLeastFloat32(b, node.input(2)), {-1, taps, 2, places}), {0, 1, 3, 2});
    const ValueId shifts =
        b.mul(slicedAt(b, offsets, 3, {1, 0}),
              tableAlong(b, offsets, 3, {2 / double(width), 2 / double(height)}));
    const ValueId images =
        b.reshape(x, {-1, channels / tableSize({node.integer("offset_group", 1)}), height, width});
    const ValueId samples =
        b.mul(b.op("GridSample", {images, b.add(shifts, base)}),
              node.input(4) ? b.reshape(node.input(4), {-1, 1, taps, places}) : ValueId());
    const ValueId columns = b.reshape(
        samples, {-1, channels * taps, b.size(node.input(2), 2), b.size(node.input(2), 3)});
    return {b.op("Conv", {columns, b.reshape(node.input(1), {0, -1, 1, 1}), node.input(3)},
                 {{"group", node.integer("group", 1)}, {"kernel_shape", Ints{1, 1}}})};
}

} // namespace

Rules samplingDecompositions()
{
    return {
        decomposition("decompose-grid-sample", {"GridSample"}, gridSample),
        decomposition("decompose-affine-grid", {"AffineGrid"}, affineGrid),
        decomposition("decompose-deform-conv", {"DeformConv"}, deformedConvBySampling),
    };
}

} // namespace opmend
