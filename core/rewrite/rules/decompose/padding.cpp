#include "padding.h"

#include "core/rewrite/rules/common/tables.h"
#include "decomposition.h"

namespace opmend {
namespace {

double fillingOf(const Builder &b, const Node &pad)
{
    if (!pad.input(2))
        return pad.attributeOr("value", 0.0F);
    const std::optional<double> value = b.uniformValue(pad.input(2));
    if (!value || (isInteger(b.element(pad.input(2))) && std::abs(*value) > 0x1p53))
        refuse(Tr::tr("The value that it pads with is not one constant number."));
    return *value;
}

/// What stands before an axis, or after it.
ValueId marginOf(Builder &b, const Node &pad, ValueId x, int64_t axis, int64_t width, bool isBefore)
{
    const std::string mode = pad.attributeOr("mode", std::string("constant"));
    if (mode == "constant")
        return filledLike(b, x, axis, width, fillingOf(b, pad));
    // A dynamic axis is taken to be longer than what it reflects, as runtimes demand.
    const bool isDynamic = !b.shape(x)[axis].number() && mode != "wrap";
    const int64_t size = isDynamic ? width + 1 : b.size(x, axis);
    Ints positions = firstIntegers(tableSize({width}));
    for (int64_t &position : positions) {
        position = repeatedPosition(mode, isBefore ? position - width : position + size, size);
        position -= isDynamic && !isBefore ? size : 0;
    }
    constexpr int64_t mostSlices = 8;
    return width > mostSlices && mode != "wrap" ? gatheredAt(b, x, axis, positions)
                                                : slicedAt(b, x, axis, positions);
}

} // namespace

Ints padsOfAllAxes(Builder &b, const Node &pad)
{
    const int64_t rank = b.rank(pad.input(0));
    const Ints pads = pad.input(1) ? b.integers(pad.input(1)) : pad.attributeOr("pads", Ints());
    const Ints axes = pad.input(3) ? b.integers(pad.input(3)) : firstIntegers(rank);
    if (pads.size() != 2 * axes.size())
        refuse(Tr::tr("The node's inputs or attributes do not fit its operator."));
    Ints full(2 * rank);
    for (size_t i = 0; i < axes.size(); ++i) {
        full[b.axis(pad.input(0), axes[i])] = pads[i];
        full[b.axis(pad.input(0), axes[i]) + rank] = pads[i + axes.size()];
    }
    return full;
}

ValueId cropped(Builder &b, ValueId x, const Ints &pads)
{
    const int64_t rank = b.rank(x);
    for (int64_t axis = 0; axis < rank; ++axis) {
        const int64_t before = std::min<int64_t>(pads[axis], 0);
        const int64_t after = std::min<int64_t>(pads[axis + rank], 0);
        const auto size = b.shape(x)[axis].number();
        if (before == 0 && after == 0)
            continue;
        // What is cut off can reach into what the other side adds.
        if (size ? *size + before + after < 0 : pads[axis] > 0 || pads[axis + rank] > 0)
            refuse(Tr::tr("It may cut off more than the axis holds."));
        const int64_t openEnd = after < 0 ? after : INT32_MAX;
        x = b.slice(x, axis, -before, size ? *size + after : openEnd);
    }
    return x;
}

int64_t repeatedPosition(const std::string &mode, int64_t position, int64_t size)
{
    if (size < 1)
        refuse(Tr::tr("A tensor is empty, or too large for this form."));
    if (mode == "edge" || size == 1)
        return std::clamp<int64_t>(position, 0, size - 1);
    if (mode != "wrap" && mode != "reflect")
        refuse(Tr::tr("The rewrite does not cover the attribute “%1”.").arg("mode"));
    const int64_t period = mode == "wrap" ? size : 2 * (size - 1);
    const int64_t phase = (position % period + period) % period;
    return phase < size ? phase : period - phase;
}

Values padByConcat(Builder &b, const Node &node)
{
    const Ints pads = padsOfAllAxes(b, node);
    ValueId x = cropped(b, node.input(0), pads);
    const int64_t rank = b.rank(x);
    for (int64_t axis = rank - 1; axis >= 0; --axis) {
        Values parts;
        if (pads[axis] > 0)
            parts.push_back(marginOf(b, node, x, axis, pads[axis], true));
        parts.push_back(x);
        if (pads[axis + rank] > 0)
            parts.push_back(marginOf(b, node, x, axis, pads[axis + rank], false));
        x = b.concat(parts, axis);
    }
    return {x};
}

Rules paddingDecompositions()
{
    return {decomposition("decompose-pad", {"Pad"}, padByConcat)};
}

} // namespace opmend
