#include "shaperules.h"

#include <cmath>

namespace opmend {
namespace {

/// The geometry of a convolution or pooling along one spatial axis.
struct WindowAxis
{
    Dim extent; ///< Of the dilated kernel.
    int64_t stride = 1;
    Dim padBefore = 0;
    Dim padAfter = 0;
};

int64_t listEntry(const Node &node, const char *name, size_t index, int64_t fallback)
{
    const auto list = node.attributeOr(name, Attribute::Ints());
    return index < list.size() ? list[index] : fallback;
}

WindowAxis windowAxis(const NodeFacts &facts, size_t spatial)
{
    const Node &node = facts.node;
    const size_t rank = facts.shape(0)->size();
    const Shape *weights = facts.shape(node.is("QLinearConv") ? 3 : 1);
    Dim kernel = weights && weights->size() == rank ? (*weights)[spatial + 2] : Dim();
    if (node.attribute("kernel_shape"))
        kernel = listEntry(node, "kernel_shape", spatial, 1);
    return {(kernel - 1) * listEntry(node, "dilations", spatial, 1) + 1,
            listEntry(node, "strides", spatial, 1), listEntry(node, "pads", spatial, 0),
            listEntry(node, "pads", spatial + rank - 2, 0)};
}

bool padsToSame(const Node &node)
{
    return node.attributeOr("auto_pad", std::string()).starts_with("SAME");
}

std::vector<Shape> slidingShape(const NodeFacts &facts)
{
    const Shape &input = *facts.shape(0);
    Shape result(input.size());
    for (size_t i = 2; i < input.size(); ++i) {
        const WindowAxis window = windowAxis(facts, i - 2);
        const Dim room = input[i] + window.padBefore + window.padAfter - window.extent;
        if (padsToSame(facts.node)) {
            result[i] = ceilDiv(input[i], window.stride);
        } else if (facts.node.integer("ceil_mode", 0) == 0) {
            result[i] = floorDiv(room, window.stride) + 1;
        } else {
            // A last window that would start in the padding is dropped.
            result[i] =
                ceilDiv(minimum(room + window.stride, input[i] + window.padBefore), window.stride);
        }
    }
    return {result, result};
}

std::vector<Shape> transposedShape(const NodeFacts &facts)
{
    const Shape &input = *facts.shape(0);
    Shape result(input.size());
    if (facts.node.attribute("output_shape"))
        return {result};
    for (size_t i = 2; i < input.size(); ++i) {
        const WindowAxis window = windowAxis(facts, i - 2);
        const Dim full = (input[i] - 1) * window.stride + window.extent
                         + listEntry(facts.node, "output_padding", i - 2, 0);
        result[i] = padsToSame(facts.node) ? minimum(input[i] * window.stride, full)
                                           : full - window.padBefore - window.padAfter;
    }
    return {result};
}

Dim scaled(const Dim &size, std::optional<double> scale)
{
    // Other scales round in ways that no expression captures.
    constexpr int64_t denominator = 1024;
    const double numerator = scale.value_or(NAN) * denominator;
    if (numerator != std::floor(numerator) || std::abs(numerator) > 1e9)
        return {};
    return floorDiv(size * int64_t(numerator), denominator);
}

std::vector<Shape> resizeShape(const NodeFacts &facts)
{
    const Node &node = facts.node;
    Shape result = *facts.shape(0);
    const auto axes = node.attributeOr("axes", firstIntegers(result.size()));
    const Scalars *scales = facts.values(facts.opset < 11 ? 1 : 2);
    const auto sizes = facts.has(3) ? facts.inputs[3]->dims() : std::nullopt;
    const bool isPlain =
        node.attributeOr("keep_aspect_ratio_policy", std::string("stretch")) == "stretch"
        && node.attributeOr("coordinate_transformation_mode", std::string())
               != "tf_crop_and_resize";
    for (size_t i = 0; i < axes.size(); ++i) {
        const auto axis = axisIndex(axes[i], result.size());
        if (!axis)
            return {};
        if (isPlain && sizes && sizes->size() == axes.size())
            result[*axis] = (*sizes)[i];
        else if (isPlain && scales && scales->size() == axes.size())
            result[*axis] = scaled(result[*axis], (*scales)[i].number());
        else
            result[*axis] = Dim();
    }
    return {result};
}

std::vector<Shape> blockShape(const NodeFacts &facts)
{
    const Shape &in = *facts.shape(0);
    const Dim block = facts.node.integer("blocksize", 1);
    if (in.size() != 4)
        return {};
    if (facts.node.is("DepthToSpace"))
        return {{in[0], floorDiv(in[1], block * block), in[2] * block, in[3] * block}};
    return {{in[0], in[1] * block * block, floorDiv(in[2], block), floorDiv(in[3], block)}};
}

} // namespace

void addWindowShapeRules(ShapeRules &rules)
{
    for (const char *op :
         {"AveragePool", "Conv", "ConvInteger", "LpPool", "MaxPool", "QLinearConv"})
        rules[op] = slidingShape;
    rules["ConvTranspose"] = transposedShape;
    rules["Resize"] = rules["Upsample"] = resizeShape;
    rules["DepthToSpace"] = rules["SpaceToDepth"] = blockShape;
}

} // namespace opmend
