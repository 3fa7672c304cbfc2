#include "windowshapes.h"

#include "shaperules.h"

#include <cmath>

namespace opmend {
namespace {

int64_t listEntry(const Node &node, const char *name, size_t index, int64_t fallback)
{
    const auto list = node.attributeOr(name, Attribute::Ints());
    return index < list.size() ? list[index] : fallback;
}

Dim windowCount(const NodeFacts &facts, size_t spatial)
{
    const Node &node = facts.node;
    const Dim &size = (*facts.shape(0))[spatial + 2];
    const WindowAxis window = windowAxis(facts, spatial);
    const bool isPooling = node.op.ends_with("Pool");
    if (padsToSame(node)) {
        // ONNX Runtime pads a pooling as if it were not dilated, and the specification does not.
        const bool isDisputed = isPooling && listEntry(node, "dilations", spatial, 1) != 1;
        return isDisputed ? Dim() : ceilDiv(size, window.stride);
    }
    const Dim room = size + window.padBefore + window.padAfter - window.extent;
    // A last window that would start in the padding is dropped.
    if (node.integer("ceil_mode", 0) != 0)
        return ceilDiv(minimum(room + window.stride, size + window.padBefore), window.stride);
    // A pooling runs even if its window does not fit, and then rounds towards zero.
    if (isPooling && room.number().value_or(0) < 0)
        return ceilDiv(room, window.stride) + 1;
    return floorDiv(room, window.stride) + 1;
}

std::vector<Shape> slidingShape(const NodeFacts &facts)
{
    Shape result = *facts.shape(0);
    if (result.size() > 1 && !facts.node.op.ends_with("Pool"))
        result[1] = Dim();
    for (size_t i = 2; i < result.size(); ++i)
        result[i] = windowCount(facts, i - 2);
    return {result, result};
}

std::vector<Shape> transposedShape(const NodeFacts &facts)
{
    Shape result = *facts.shape(0);
    const size_t rank = result.size();
    if (rank < 2)
        return {};
    const Shape *weights = facts.shape(1);
    result[1] =
        weights && weights->size() == rank ? (*weights)[1] * facts.node.integer("group", 1) : Dim();
    // Some exporters list the batch and the channels too.
    const auto stated = facts.node.attributeOr("output_shape", Attribute::Ints());
    for (size_t i = 2; i < rank; ++i) {
        const WindowAxis window = windowAxis(facts, i - 2);
        const Dim full = (result[i] - 1) * window.stride + window.extent
                         + listEntry(facts.node, "output_padding", i - 2, 0);
        if (!stated.empty())
            result[i] = stated.size() + i >= rank ? Dim(stated[stated.size() + i - rank]) : Dim();
        else if (padsToSame(facts.node))
            result[i] = minimum(result[i] * window.stride, full);
        else
            result[i] = full - window.padBefore - window.padAfter;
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

WindowAxis windowAxis(const NodeFacts &facts, size_t spatial)
{
    const Node &node = facts.node;
    const size_t rank = facts.shape(0)->size();
    const Shape *weights = facts.shape(node.is("QLinearConv") ? 3 : 1);
    Dim kernel = weights && weights->size() == rank ? (*weights)[spatial + 2] : Dim();
    if (node.attribute("kernel_shape"))
        kernel = listEntry(node, "kernel_shape", spatial, 1);
    WindowAxis window{(kernel - 1) * listEntry(node, "dilations", spatial, 1) + 1,
                      listEntry(node, "strides", spatial, 1)};
    if (node.attributeOr("auto_pad", std::string()) != "VALID") {
        window.padBefore = listEntry(node, "pads", spatial, 0);
        window.padAfter = listEntry(node, "pads", spatial + rank - 2, 0);
    }
    return window;
}

bool padsToSame(const Node &node)
{
    return node.attributeOr("auto_pad", std::string()).starts_with("SAME");
}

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
