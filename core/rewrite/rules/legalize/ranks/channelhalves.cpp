#include "channelhalves.h"

#include "core/model/nodeediting.h"
#include "core/rewrite/rules/legalize/equivalentform.h"

namespace opmend {
namespace {

/// Cuts an axis in the ratio of `front` to the rest of `whole`.
struct ChannelCut
{
    int64_t front = 0;
    int64_t whole = 0;

    explicit ChannelCut(int64_t count)
        : front(count / 2)
        , whole(count)
    {}

    /// Stored weights are cut themselves, which leaves no node behind.
    ValueId half(Builder &b, ValueId x, int64_t axis, bool isFront) const
    {
        const int64_t length = b.size(x, axis);
        if (length % whole != 0)
            refuse(Tr::tr("The node's inputs or attributes do not fit its operator."));
        const int64_t start = isFront ? 0 : length / whole * front;
        const int64_t end = isFront ? length / whole * front : length;
        if (!b.isStored(x))
            return b.slice(x, b.axis(x, axis), start, end);
        Ints dims = numbersOf(b.shape(x));
        const Elements all = b.weights(x);
        auto stride = size_t(elementBits(all.type) / 8);
        for (int64_t later = b.axis(x, axis) + 1; later < std::ssize(dims); ++later)
            stride *= dims[later];
        Elements part{.type = all.type};
        for (size_t row = 0; row < all.bytes.size(); row += stride * length)
            part.bytes.append(all.bytes, row + start * stride, (end - start) * stride);
        dims[b.axis(x, axis)] = end - start;
        return b.constant(std::move(part).toTensor(dims));
    }
};

/// Where a node's operands have their channels.
struct ChannelAxes
{
    int64_t ofData = 1;
    int64_t weightsIn = 1;
    int64_t weightsOut = 0;
    int64_t ofResult = 1;

    explicit ChannelAxes(const Node &node)
    {
        if (node.is("MatMul")) {
            ofData = weightsOut = ofResult = -1;
            weightsIn = -2;
        } else if (node.is("ConvTranspose")
                   || (node.is("Gemm") && node.integer("transB", 0) == 0)) {
            std::swap(weightsIn, weightsOut);
        }
        ofData = node.integer("transA", 0) != 0 ? 0 : ofData;
    }
};

Values halfOfOutputsEach(Builder &b, const Node &node)
{
    const ChannelAxes axes(node);
    const int64_t groups = node.integer("group", 1);
    if (b.rank(node.input(1)) < 2 || groups < 1)
        return {};
    const ChannelCut cut(groups > 1 ? groups : b.size(node.input(1), axes.weightsOut));
    if (cut.front < 1)
        return {};
    const ValueId bias = node.input(2);
    Values parts;
    for (const bool isFront : {true, false}) {
        Node part = node;
        part.inputs[1] = cut.half(b, node.input(1), groups > 1 ? 0 : axes.weightsOut, isFront);
        if (bias && b.rank(bias) > 0 && b.size(bias, -1) > 1)
            part.inputs[2] = cut.half(b, bias, -1, isFront);
        if (groups > 1) {
            part.inputs[0] = cut.half(b, node.input(0), 1, isFront);
            setAttribute(part, {"group", isFront ? cut.front : groups - cut.front});
        }
        parts.push_back(b.place(part)[0]);
    }
    return {b.concat(parts, b.axis(parts[0], axes.ofResult))};
}

Values halfOfInputsEach(Builder &b, const Node &node)
{
    const ChannelAxes axes(node);
    if (b.rank(node.input(1)) < 2 || node.integer("group", 1) != 1)
        return {};
    const ChannelCut cut(b.size(node.input(1), axes.weightsIn));
    if (cut.front < 1)
        return {};
    Values terms;
    for (const bool isFront : {true, false}) {
        Node part = node;
        part.inputs[0] = cut.half(b, node.input(0), axes.ofData, isFront);
        part.inputs[1] = cut.half(b, node.input(1), axes.weightsIn, isFront);
        // Before opset 11, a Gemm must have a bias.
        if (!isFront && node.is("Gemm") && b.opset() < 11)
            setInput(part, 2,
                     zeroConstant(b, b.element(node.input(0)), {b.size(node.output(0), 1)}));
        else if (!isFront)
            setInput(part, 2, {});
        terms.push_back(b.place(part)[0]);
    }
    return {b.add(terms[0], terms[1])};
}

} // namespace

Rules channelHalfRules()
{
    const std::vector<std::string> ops{"Conv", "ConvTranspose", "Gemm", "MatMul"};
    return {
        sameOperatorForm("halve-output-channels",
                         Phrase::tr("Compute half of the output channels at a time"), ops,
                         halfOfOutputsEach),
        sameOperatorForm("halve-input-channels",
                         Phrase::tr("Sum over half of the input channels at a time"), ops,
                         halfOfInputsEach),
    };
}

} // namespace opmend
