#include "sampling.h"

#include "decomposition.h"
#include "idioms.h"

namespace opmend {
namespace {

/// GridSample in two dimensions, as a Gather from the flattened image for each corner.
class GridSampler
{
public:
    GridSampler(Builder &builder, const Node &node)
        : m_builder(builder)
        , m_node(node)
        , m_image(atLeastFloat32(builder, node.input(0)))
        , m_grid(atLeastFloat32(builder, node.input(1)))
        , m_padding(node.attributeOr("padding_mode", std::string("zeros")))
        , m_height(builder.size(m_image, 2))
        , m_width(builder.size(m_image, 3))
    {}

    ValueId sample()
    {
        Builder &b = m_builder;
        const std::string mode = m_node.attributeOr("mode", std::string("linear"));
        if (b.rank(m_image) != 4 || mode.ends_with("cubic") || m_padding == "reflection")
            refuse(Tr::tr(
                "Only 2-D sampling, linear or nearest, with zero or border padding is covered."));
        const int64_t batch = b.size(m_image, 0);
        std::vector<double> starts(batch);
        for (int64_t i = 0; i < batch; ++i)
            starts[i] = double(i * m_height * m_width);
        m_sampleStarts = b.constant(ElementType::Int32, {batch, 1, 1}, starts);
        m_pixels = b.reshape(b.transpose(m_image, {0, 2, 3, 1}), {-1, b.size(m_image, 1)});

        const ValueId x = pixelCoordinate(0, m_width);
        const ValueId y = pixelCoordinate(1, m_height);
        return b.transpose(mode == "nearest" ? pixelsAt(b.op("Round", {x}), b.op("Round", {y}))
                                             : interpolated(x, y),
                           {0, 3, 1, 2});
    }

private:
    ValueId clamped(ValueId position, int64_t size)
    {
        return m_builder.op("Clip", {position, m_builder.number(0, position),
                                     m_builder.number(double(size - 1), position)});
    }

    ValueId pixelCoordinate(int64_t component, int64_t size)
    {
        Builder &b = m_builder;
        const bool alignsCorners = m_node.integer("align_corners", 0) != 0;
        // In the specification's order: another would round ties between two pixels differently.
        const ValueId fromEdge = b.plus(b.slice(m_grid, 3, component, component + 1), 1);
        const ValueId position =
            b.plus(b.times(fromEdge, double(alignsCorners ? size - 1 : size) / 2),
                   alignsCorners ? 0 : -0.5);
        return m_padding == "border" ? clamped(position, size) : position;
    }

    ValueId pixelsAt(ValueId x, ValueId y)
    {
        Builder &b = m_builder;
        const ValueId column = clamped(x, m_width);
        const ValueId row = clamped(y, m_height);
        const ValueId flat = b.add(b.times(b.cast(row, ElementType::Int32), double(m_width)),
                                   b.cast(column, ElementType::Int32));
        const ValueId picked =
            b.op("Gather", {m_pixels, b.add(b.squeeze(flat, {3}), m_sampleStarts)});
        if (m_padding == "border")
            return picked;
        // Positions are whole numbers, so this is 1 inside the image and 0 outside.
        const ValueId distance =
            b.add(b.op("Abs", {b.sub(x, column)}), b.op("Abs", {b.sub(y, row)}));
        return b.mul(picked, b.op("Relu", {b.sub(b.number(1, distance), distance)}));
    }

    ValueId interpolated(ValueId x, ValueId y)
    {
        Builder &b = m_builder;
        const ValueId left = b.op("Floor", {x});
        const ValueId top = b.op("Floor", {y});
        const ValueId right = b.plus(left, 1);
        const ValueId across = b.sub(x, left);
        const auto between = [&](ValueId from, ValueId to, ValueId share) {
            return b.add(from, b.mul(b.sub(to, from), share));
        };
        const auto alongRow = [&](ValueId row) {
            return between(pixelsAt(left, row), pixelsAt(right, row), across);
        };
        return between(alongRow(top), alongRow(b.plus(top, 1)), b.sub(y, top));
    }

    Builder &m_builder;
    const Node &m_node;
    ValueId m_image;
    ValueId m_grid;
    std::string m_padding;
    int64_t m_height;
    int64_t m_width;
    ValueId m_pixels;
    ValueId m_sampleStarts;
};

Values gridSample(Builder &b, const Node &node)
{
    return {b.cast(GridSampler(b, node).sample(), b.element(node.input(0)))};
}

} // namespace

Rules samplingDecompositions()
{
    return {
        decomposition("decompose-grid-sample", {"GridSample"}, gridSample),
    };
}

} // namespace opmend
