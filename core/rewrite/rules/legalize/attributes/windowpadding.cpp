#include "windowpadding.h"

#include "core/rewrite/rules/legalize/equivalentform.h"
#include "core/rewrite/rules/legalize/slidingwindow.h"

#include <cmath>

namespace opmend {
namespace {

/// Cuts `crops`, which are listed as pads are, off the spatial axes.
ValueId croppedImage(Builder &b, ValueId x, const Ints &crops)
{
    const size_t rank = crops.size() / 2;
    for (size_t i = 0; i < rank; ++i) {
        const int64_t axis = int64_t(i) + 2;
        const int64_t after = crops[rank + i];
        const auto size = b.shape(x).at(axis).number();
        if (crops[i] > 0 || after > 0)
            x = b.slice(x, axis, crops[i], size ? *size - after : (after > 0 ? -after : INT32_MAX));
    }
    return x;
}

/// What never wins a MaxPool. Toolchains that quantize do better without an infinity.
ValueId fillOfWindow(Builder &b, const Node &node)
{
    const ValueId x = node.input(0);
    if (!node.is("MaxPool") || b.element(x) == ElementType::UInt8 || b.producer(x, "Relu"))
        return {};
    return b.number(isFloatingPoint(b.element(x)) ? -HUGE_VAL : INT8_MIN, x);
}

/// With only `kept` of its `pads` left in the node.
Values withPadsMovedOut(Builder &b, const Node &node, Ints pads, const Ints &kept)
{
    if (pads == kept || node.output(1) || node.integer("ceil_mode", 0) != 0)
        return {};
    if (node.is("AveragePool") && node.integer("count_include_pad", 0) == 0)
        refuse(Tr::tr("The average does not count the padding."));
    std::ranges::transform(pads, kept, pads.begin(), std::minus());
    Node inner = node;
    setWindowPads(inner, kept);
    if (node.is("ConvTranspose"))
        return {croppedImage(b, b.place(inner)[0], pads)};
    pads.insert(pads.begin() + std::ssize(pads) / 2, 2, 0);
    pads.insert(pads.begin(), 2, 0);
    inner.inputs[0] = b.op("Pad", {node.input(0), b.ints(pads), fillOfWindow(b, node)});
    return b.place(inner);
}

Values withPadsApart(Builder &b, const Node &node)
{
    const Ints pads = padsOfWindow(b, node);
    return withPadsMovedOut(b, node, pads, Ints(pads.size()));
}

Values withExcessPadsApart(Builder &b, const Node &node)
{
    const Ints pads = padsOfWindow(b, node);
    const size_t rank = pads.size() / 2;
    Ints kept(pads.size());
    for (size_t i = 0; i < rank; ++i)
        kept[i] = kept[rank + i] = std::min(pads[i], pads[rank + i]);
    return withPadsMovedOut(b, node, pads, kept);
}

/// Pads more, by whole strides at the front, and drops the windows that this adds.
Values withSurplusWindows(Builder &b, const Node &node)
{
    const SlidingWindow window(b, node);
    const Ints pads = padsOfWindow(b, node);
    const size_t rank = window.rank();
    Ints wider(pads.size());
    Ints crops(pads.size());
    for (size_t i = 0; i < rank; ++i) {
        const int64_t stride = window.strides[i];
        crops[i] = (std::max<int64_t>(pads[rank + i] - pads[i], 0) + stride - 1) / stride;
        wider[i] = wider[rank + i] = pads[i] + crops[i] * stride;
        const int64_t more = wider[i] - pads[rank + i];
        const int64_t room = more % stride == 0 ? 0
                                                : b.size(node.input(0), int64_t(i) + 2) + pads[i]
                                                      + pads[rank + i] - window.extent(i);
        if (room < 0 || (node.op.ends_with("Pool") && wider[i] >= window.kernel[i]))
            return {};
        crops[rank + i] = (room + more) / stride - room / stride;
    }
    if (wider == pads || node.output(1) || node.integer("ceil_mode", 0) != 0)
        return {};
    Node symmetric = node;
    setWindowPads(symmetric, wider);
    return {croppedImage(b, b.place(symmetric)[0], crops)};
}

} // namespace

Rules windowPaddingRules()
{
    const std::vector<std::string> ops{"AveragePool", "Conv",   "ConvTranspose",
                                       "DeformConv",  "LpPool", "MaxPool"};
    return {
        sameOperatorForm("excess-pads-apart", Phrase::tr("Leave only symmetric pads in the node"),
                         ops, withExcessPadsApart),
        sameOperatorForm("pads-apart", Phrase::tr("Pad or crop in a node of its own"), ops,
                         withPadsApart),
        sameOperatorForm("pad-more-and-crop", Phrase::tr("Pad both sides alike, then crop"),
                         {"AveragePool", "Conv", "ConvInteger", "LpPool", "MaxPool", "QLinearConv"},
                         withSurplusWindows),
    };
}

} // namespace opmend
