#include "plainforms.h"

#include "core/analysis/inference/slicing.h"
#include "core/analysis/inference/windowshapes.h"
#include "core/model/nodeediting.h"
#include "core/rewrite/engine/operands.h"

namespace opmend {
namespace {

/// Before opset 11, ONNX overlooks axes that are negative or out of order.
Values withSortedAxes(Builder &b, const Node &node)
{
    const Ints written = node.attributeOr("axes", Ints());
    if (b.opset() >= 11 || written.empty())
        return {};
    std::set<int64_t> axes;
    for (const int64_t axis : written)
        axes.insert(axis < 0 ? b.axis(node.is("Squeeze") ? node.input(0) : node.output(0), axis)
                             : axis);
    if (std::ranges::equal(axes, written))
        return {};
    Node sorted = node;
    setAttribute(sorted, {"axes", Ints(axes.begin(), axes.end())});
    return b.place(sorted);
}

/// ONNX Runtime takes an empty list for no list, and ONNX for no axes.
Values withoutEmptyAxes(Builder &b, const Node &squeeze)
{
    return b.fact(squeeze.input(1)).integers() == Ints() ? rewired(b, squeeze, {squeeze.input(0)})
                                                         : Values();
}

Values withBackwardEnds(Builder &b, const Node &slice)
{
    const auto written = b.fact(slice.input(2)).integers();
    const auto steps = b.fact(slice.input(4)).integers();
    if (!written || !steps || written->size() != steps->size())
        return {};
    const bool isWide = b.element(slice.input(2)) == ElementType::Int64;
    Ints ends = *written;
    for (size_t i = 0; i < ends.size(); ++i) {
        if ((*steps)[i] < 0 && meansToTheEnd(ends[i]))
            ends[i] = isWide ? INT64_MIN : INT32_MIN;
    }
    if (ends == *written)
        return {};
    Values inputs = slice.inputs;
    inputs[2] =
        isWide ? b.ints(ends)
               : b.constant(ElementType::Int32, {std::ssize(ends)}, {ends.begin(), ends.end()});
    return rewired(b, slice, inputs);
}

/// Before opset 22, ONNX counts a last window that starts in the padding. Rounding down, with just
/// the padding that the real windows need, leaves no doubt.
Values withoutCeilMode(Builder &b, const Node &pool)
{
    if (pool.integer("ceil_mode", 0) == 0 || b.opset() >= 22 || padsToSame(pool))
        return {};
    const NodeFacts facts = b.rewriter().nodeFacts(pool);
    const Ints kernel = pool.attributeOr("kernel_shape", Ints());
    if (std::ssize(kernel) + 2 != b.rank(pool.input(0)))
        return {};
    Ints pads(2 * kernel.size());
    bool dropsWindow = false;
    for (size_t i = 0; i < kernel.size(); ++i) {
        const WindowAxis window = windowAxis(facts, i);
        const int64_t count = b.size(pool.output(0), int64_t(i) + 2);
        const Dim room = window.padBefore + b.size(pool.input(0), int64_t(i) + 2) - window.extent;
        const Dim padAfter = maximum(window.padAfter, Dim(count - 1) * window.stride - room);
        // Padding must be narrower than the kernel, and an average may count it.
        if (!provablyAtMost(padAfter, kernel[i] - 1)
            || (padAfter != window.padAfter && pool.integer("count_include_pad", 0) != 0))
            return {};
        dropsWindow = dropsWindow || ceilDiv(room + window.padAfter, window.stride) + 1 != count;
        pads[i] = *window.padBefore.number();
        pads[kernel.size() + i] = *padAfter.number();
    }
    if (!dropsWindow)
        return {};
    Node plain = pool;
    removeAttribute(plain, "ceil_mode");
    removeAttribute(plain, "auto_pad");
    setAttribute(plain, {"pads", pads});
    return b.place(plain);
}

Values plainForm(Builder &b, const Node &node)
{
    if (node.is("Slice"))
        return withBackwardEnds(b, node);
    if (node.is("Squeeze") && node.input(1))
        return withoutEmptyAxes(b, node);
    return node.op.ends_with("Pool") ? withoutCeilMode(b, node) : withSortedAxes(b, node);
}

} // namespace

Rules plainFormRules()
{
    return {
        Rule{.id = "plain-form",
             .title = Phrase::tr("Restate a node whose shape ONNX misreads"),
             .ops = {"AveragePool", "LpPool", "MaxPool", "Slice", "Squeeze", "Unsqueeze"},
             .replace = plainForm,
             .group = SimplifyGroup::Shapes},
    };
}

} // namespace opmend
