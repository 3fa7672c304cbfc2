#include "slidingwindow.h"

#include "core/analysis/inference/windowshapes.h"
#include "core/model/nodeediting.h"

namespace opmend {
namespace {

Ints windowList(const Node &node, const char *name, size_t count, int64_t fallback)
{
    const Ints list = node.attributeOr(name, Ints());
    const auto isSane = [&](int64_t entry) { return entry >= fallback && entry <= INT32_MAX; };
    if (!list.empty() && (list.size() != count || !std::ranges::all_of(list, isSane)))
        refuse(Tr::tr("The node's inputs or attributes do not fit its operator."));
    return list.empty() ? Ints(count, fallback) : list;
}

/// What a ConvTranspose cuts off its full result.
int64_t impliedCrop(const Builder &b, const Node &node, const SlidingWindow &window, size_t axis)
{
    const int64_t stride = window.strides[axis];
    const int64_t overhang =
        window.extent(axis) + windowList(node, "output_padding", window.rank(), 0)[axis] - stride;
    if (!node.attribute("output_shape"))
        return overhang;
    const auto position = int64_t(axis) + 2;
    return (Dim(b.size(node.input(0), position)) * stride + overhang
            - b.size(node.output(0), position))
        .number()
        .value_or(-1);
}

int64_t impliedPadding(const Builder &b, const Node &node, const SlidingWindow &window, size_t axis)
{
    if (node.is("ConvTranspose"))
        return impliedCrop(b, node, window, axis);
    if (node.op.ends_with("Pool") && window.dilations[axis] != 1)
        return -1;
    const int64_t stride = window.strides[axis];
    const int64_t rest = stride == 1 ? 0 : b.size(node.input(0), int64_t(axis) + 2) % stride;
    const int64_t total = window.extent(axis) - (rest == 0 ? stride : rest);
    // ONNX Runtime shifts the windows by half of a negative padding.
    return total == -1 ? 0 : total;
}

} // namespace

SlidingWindow::SlidingWindow(const Builder &b, const Node &node)
{
    const ValueId weights = node.input(node.is("QLinearConv") ? 3 : 1);
    kernel = node.attributeOr("kernel_shape", Ints());
    if (kernel.empty()) {
        for (int64_t axis = 2; axis < b.rank(weights); ++axis)
            kernel.push_back(b.size(weights, axis));
    } else {
        kernel = windowList(node, "kernel_shape", rank(), 1);
    }
    if (kernel.empty())
        refuse(Tr::tr("The node's inputs or attributes do not fit its operator."));
    strides = windowList(node, "strides", rank(), 1);
    dilations = windowList(node, "dilations", rank(), 1);
}

std::vector<std::string> slidingOperators()
{
    return {"AveragePool", "Conv",   "ConvInteger", "ConvTranspose",
            "DeformConv",  "LpPool", "MaxPool",     "QLinearConv"};
}

bool hasImpliedPads(const Node &node)
{
    return node.attributeOr("auto_pad", std::string("NOTSET")) != "NOTSET"
           || node.attribute("output_shape");
}

Ints padsOfWindow(const Builder &b, const Node &node)
{
    const SlidingWindow window(b, node);
    if (!hasImpliedPads(node))
        return windowList(node, "pads", 2 * window.rank(), 0);
    Ints pads(2 * window.rank());
    if (!padsToSame(node) && !node.attribute("output_shape"))
        return pads;
    const bool isUpper = node.attributeOr("auto_pad", std::string()) == "SAME_UPPER";
    for (size_t i = 0; i < window.rank(); ++i) {
        const int64_t total = impliedPadding(b, node, window, i);
        if (total < 0)
            refuse(Tr::tr("Runtimes disagree on the padding of this window."));
        pads[i] = isUpper ? total / 2 : total - total / 2;
        pads[window.rank() + i] = total - pads[i];
    }
    return pads;
}

void setWindowPads(Node &node, const Ints &pads)
{
    if (padsToSame(node))
        removeAttribute(node, "ceil_mode");
    if (hasImpliedPads(node))
        removeAttribute(node, "auto_pad");
    removeAttribute(node, "output_shape");
    setAttribute(node, {"pads", pads});
}

} // namespace opmend
