#include "shapechanges.h"

#include "core/analysis/inference/shaperules.h"
#include "core/model/nodeediting.h"
#include "core/rewrite/rules/decompose/decomposition.h"

namespace opmend {
namespace {

bool needsBroadcasting(const Rewriter &rewriter, const Node &node)
{
    const auto &first = rewriter.fact(node.input(0)).type.shape;
    return std::ranges::any_of(node.inputs, [&](ValueId id) {
        return id != node.input(0)
               && (!first || !isFullyKnown(*first) || rewriter.fact(id).type.shape != first);
    });
}

/// Empty unless `bound` is one constant that adds no axis to `x`.
Values extremumAsClip(Builder &b, const Node &node, ValueId x, ValueId bound)
{
    const auto value = b.uniformValue(bound);
    if (!value || elementCount(b.shape(bound)) != 1
        || (b.rank(bound) > 0 && b.rank(bound) > b.rank(x)))
        return {};
    const double infinity = std::numeric_limits<double>::infinity();
    const bool isFloor = node.is("Max");
    return {b.op("Clip", {x, b.number(isFloor ? *value : -infinity, x),
                          b.number(isFloor ? infinity : *value, x)})};
}

/// Before opset 8, Max, Mean, Min and Sum take one shape only, while Add broadcasts.
Values withoutBroadcasting(Builder &b, Node &node)
{
    if (node.is("Sum") || node.is("Mean")) {
        ValueId sum = node.input(0);
        for (size_t i = 1; i < node.inputs.size(); ++i)
            sum = b.add(sum, node.inputs[i]);
        return {node.is("Sum") ? sum : b.div(sum, b.number(double(node.inputs.size()), sum))};
    }
    for (size_t i = 0; i < 2 && node.inputs.size() == 2; ++i) {
        if (Values clipped = extremumAsClip(b, node, node.input(i), node.input(1 - i));
            !clipped.empty())
            return clipped;
    }
    Shape whole;
    for (const ValueId input : node.inputs)
        whole = broadcast(whole, b.shape(input));
    if (!isStatic(whole))
        refuse(Tr::tr("%1 broadcasts only from opset 8 on.").arg(display(node.op)));
    for (ValueId &input : node.inputs) {
        const Shape own = broadcast(Shape(whole.size(), Dim(1)), b.shape(input));
        if (b.shape(input) == whole)
            continue;
        Ints lacking = numbersOf(whole);
        for (size_t i = 0; i < whole.size(); ++i)
            lacking[i] = own[i] == whole[i] ? 1 : lacking[i];
        const auto count = elementCount(Shape(lacking.begin(), lacking.end())).number();
        constexpr int64_t mostZeros = 1 << 24;
        if (!count || *count > mostZeros)
            refuse(Tr::tr("%1 broadcasts only from opset 8 on.").arg(display(node.op)));
        input = b.add(input, b.constant(b.element(input), lacking, std::vector<double>(*count)));
    }
    return {};
}

bool hasBranchesOfTwoShapes(const Rewriter &rewriter, const Node &node)
{
    const auto differ = [&](const Declaration &a, const Declaration &b) {
        const auto &first = rewriter.fact(a.value).type.shape;
        const auto &second = rewriter.fact(b.value).type.shape;
        const auto mayBeEqual = [](const Dim &x, const Dim &y) {
            return !x.isKnown() || !y.isKnown() || provablyEqual(x, y);
        };
        return first && second && !std::ranges::equal(*first, *second, mayBeEqual);
    };
    const std::vector<GraphId> branches = node.subgraphs();
    return branches.size() == 2
           && !std::ranges::equal(rewriter.model().graph(branches[0]).outputs,
                                  rewriter.model().graph(branches[1]).outputs, std::not_fn(differ));
}

bool leavesPadsOpen(const Rewriter &, const Node &node)
{
    return node.attribute("output_shape")
           || node.attributeOr("auto_pad", std::string()).starts_with("SAME");
}

/// Opset 11 has swapped the sides that get an odd padding, and changed the size that SAME means.
void spellOutTransposedPads(Builder &b, Node &node)
{
    const size_t count = std::max<int64_t>(b.rank(node.input(1)) - 2, 0);
    const Ints strides = node.attributeOr("strides", Ints(count, 1));
    const Ints dilations = node.attributeOr("dilations", Ints(count, 1));
    const Ints wanted = node.attributeOr("output_shape", Ints());
    Ints extra = node.attributeOr("output_padding", Ints(count, 0));
    if (strides.size() != count || dilations.size() != count || extra.size() != count
        || (!wanted.empty() && wanted.size() < count))
        refuse(Tr::tr("The node's inputs or attributes do not fit its operator."));
    const bool isUpper = node.attributeOr("auto_pad", std::string()) == "SAME_UPPER";
    Ints pads(2 * count);
    for (size_t i = 0; i < count; ++i) {
        const auto axis = int64_t(i + 2);
        int64_t total =
            extra[i] + (b.size(node.input(1), axis) - 1) * dilations[i] + 1 - strides[i];
        if (!wanted.empty())
            total += b.size(node.input(0), axis) * strides[i] - wanted[wanted.size() - count + i];
        if (total < 0 && (wanted.empty() || extra[i] - total >= strides[i]))
            refuse(Tr::tr("Its padding would be negative, which has no form before opset 11."));
        if (total < 0)
            extra[i] -= std::exchange(total, 0);
        pads[i] = isUpper ? total / 2 : total - total / 2;
        pads[i + count] = total - pads[i];
    }
    removeAttribute(node, "auto_pad");
    removeAttribute(node, "output_shape");
    setAttribute(node, {"pads", pads});
    if (std::ranges::count(extra, 0) != std::ssize(extra))
        setAttribute(node, {"output_padding", extra});
}

/// Before opset 14, a 0 in the target always copies the input's size on that axis.
void reshapeWithoutAllowZero(Builder &b, Node &node)
{
    removeAttribute(node, "allowzero");
    const ValueId x = node.input(0);
    const ValueId target = node.input(1);
    const auto known = b.fact(target).dims();
    const Shape to = known ? *known : Shape(size_t(b.size(target, 0)));
    const Shape from = b.fact(x).type.shape.value_or(Shape());
    size_t atRisk = 0;
    Ints fixed;
    for (size_t i = 0; i < to.size(); ++i) {
        fixed.push_back(to[i].number().value_or(-1));
        const bool isCopy = to[i].isKnown() && i < from.size() && from[i] == to[i];
        if (!isCopy && to[i].number().value_or(0) == 0)
            ++atRisk;
    }
    // `allowzero` forbids a 0 beside -1.
    if (atRisk == 0 || std::ranges::count(to, Dim(-1)) > 0)
        return;
    if (std::ranges::count(fixed, -1) == 1 && std::ranges::count(fixed, 0) == 0)
        return setInput(node, 1, b.ints(fixed));
    // The input gets a size of 0 wherever the target has one, so that copying it is right.
    Ints column(to.size(), 1);
    column.front() = -1;
    const ValueId zerosAndOnes = b.cast(b.cast(target, ElementType::Bool), ElementType::Int64);
    setInput(node, 0, b.op("Expand", {b.reshape(x, column), zerosAndOnes}));
}

bool mayNotSampleImages(const Rewriter &rewriter, const Node &node)
{
    return std::ranges::none_of(node.inputs, [&](ValueId id) {
        return rewriter.fact(id).type.shape.value_or(Shape()).size() == 4;
    });
}

/// From opset 24 on, a mask that is shorter than the keys is padded.
bool hasShortMask(const Rewriter &rewriter, const Node &node)
{
    const auto sizeFromBack = [&](size_t input, size_t place) {
        const auto &shape = rewriter.fact(node.input(input)).type.shape;
        return shape && shape->size() >= place ? (*shape)[shape->size() - place] : Dim();
    };
    const Dim mask = sizeFromBack(3, 1);
    const Dim keys = sizeFromBack(1, 2) + (node.input(4) ? sizeFromBack(4, 2) : Dim(0));
    return mask != 1 && provablyAtMost(mask + 1, keys);
}

void padShortMask(Builder &b, Node &node)
{
    // Further down, Attention is decomposed.
    if (b.opset() < 23)
        return;
    const ValueId mask = node.input(3);
    const int64_t keys =
        b.size(node.input(1), -2) + (node.input(4) ? b.size(node.input(4), -2) : 0);
    if (isInteger(b.element(mask)))
        refuse(Tr::tr("A mask of integers cannot hide a key."));
    Ints pads(2 * b.rank(mask));
    pads.back() = keys - b.size(mask, -1);
    const bool isBool = b.element(mask) == ElementType::Bool;
    const ValueId hidden = b.number(isBool ? 0 : -std::numeric_limits<double>::infinity(), mask);
    setInput(node, 3, b.op("Pad", {mask, b.ints(pads), hidden}));
}

} // namespace

std::vector<OperatorChange> shapeChanges()
{
    return {
        {{"Max", "Mean", "Min", "Sum"}, 8, nullptr, withoutBroadcasting, needsBroadcasting},
        {{"BatchNormalization"},
         9,
         nullptr,
         editing<[](Builder &, Node &) {
             refuse(Tr::tr("Before opset 9, BatchNormalization needs an axis of channels."));
         }>,
         [](const Rewriter &rewriter, const Node &node) {
             const auto &shape = rewriter.fact(node.input(0)).type.shape;
             return shape && shape->size() == 1;
         }},
        {{"If"},
         11,
         nullptr,
         editing<[](Builder &, Node &) {
             refuse(Tr::tr("Before opset 11, both branches of If must give one shape."));
         }>,
         hasBranchesOfTwoShapes},
        {{"ConvTranspose"}, 11, nullptr, editing<spellOutTransposedPads>, leavesPadsOpen},
        {{"Reshape"},
         14,
         nullptr,
         editing<reshapeWithoutAllowZero>,
         [](const Rewriter &, const Node &node) { return node.integer("allowzero", 0) != 0; }},
        // Before, it takes only images of two dimensions.
        {{"GridSample"},
         20,
         nullptr,
         [](Builder &b, Node &node) { return decompose(b, node); },
         mayNotSampleImages},
        {{"Attention"}, 24, nullptr, editing<padShortMask>, hasShortMask},
    };
}

} // namespace opmend
