#include "reshapings.h"

#include "core/analysis/inference/slicing.h"
#include "core/model/queries.h"
#include "core/rewrite/engine/operands.h"
#include "core/rewrite/rules/common/idioms.h"
#include "core/rewrite/rules/legalize/equivalentform.h"

#include <ranges>

namespace opmend {
namespace {

Values withEqualRanks(Builder &b, const Node &node)
{
    // Before opset 7, an axis says where the second operand is aligned.
    if (node.attribute("axis"))
        return {};
    const int64_t rank = b.rank(node.output(0));
    Values inputs = node.inputs;
    const size_t operands = node.is("Expand") ? 1 : inputs.size();
    for (ValueId &input : inputs | std::views::take(operands)) {
        if ((node.is("MatMul") && b.rank(input) < 2) || b.rank(input) > rank)
            refuse(Tr::tr("An operand is a vector."));
        input = withUnitAxes(b, input, firstIntegers(rank - b.rank(input)));
    }
    return inputs == node.inputs ? Values() : rewired(b, node, inputs);
}

Values withFullOperands(Builder &b, const Node &node)
{
    const Shape result = b.shape(node.output(0));
    Values inputs = node.inputs;
    const size_t expanded = node.is("Where") ? 1 : inputs.size();
    for (ValueId &input : inputs | std::views::take(expanded)) {
        Shape wanted = result;
        if (node.is("MatMul")) {
            if (b.rank(input) < 2 || result.size() < 2)
                refuse(Tr::tr("An operand is a vector."));
            std::copy_n(b.shape(input).rbegin(), 2, wanted.rbegin());
        }
        if (!isStatic(wanted))
            refuse(Tr::tr("The shape of the result is not static."));
        if (b.shape(input) != wanted)
            input = b.op("Expand", {input, b.ints(numbersOf(wanted))});
    }
    return inputs == node.inputs ? Values() : rewired(b, node, inputs);
}

/// A signal is an image of height 1.
Values asTwoDimensional(Builder &b, const Node &node)
{
    if (b.rank(node.input(0)) != 3 || node.output(1))
        return {};
    Node lifted = node;
    for (Attribute &attribute : lifted.attributes) {
        auto *list = std::get_if<Ints>(&attribute.content);
        if (list && attribute.name == "pads" && list->size() == 2)
            *list = {0, (*list)[0], 0, (*list)[1]};
        else if (list && !list->empty())
            list->insert(list->end() - 1, attribute.name == "output_padding" ? 0 : 1);
    }
    const size_t dataAndKernel = node.op.starts_with("Conv") ? 2 : 1;
    for (ValueId &input : lifted.inputs | std::views::take(dataAndKernel))
        input = withUnitAxes(b, input, {2});
    return {b.squeeze(b.place(lifted)[0], {2})};
}

Values oneAxisAtATime(Builder &b, const Node &node)
{
    const Ints axes = axesOfReduction(b, node);
    const bool keepsDims = node.integer("keepdims", 1) != 0;
    if ((axes.size() == 1 && keepsDims && (node.input(1) || node.attribute("axes")))
        || (node.is("ReduceMean") && !isFloatingPoint(b.element(node.input(0)))))
        return {};
    ValueId x = node.input(0);
    for (const int64_t axis : axes)
        x = b.reduce(node.op, x, {axis});
    return {keepsDims ? x : b.squeeze(x, axes)};
}

/// Over the last axis, named outright, the meanings before and after opset 13 agree.
Values overLastAxis(Builder &b, const Node &node)
{
    const ValueId x = node.input(0);
    const int64_t last = b.rank(x) - 1;
    if (b.opset() < 13 || node.integer("axis", -1) == last)
        return {};
    Ints swap = firstIntegers(last + 1);
    std::swap(swap[b.axis(x, node.integer("axis", -1))], swap.back());
    return {b.transpose(b.op(node.op, {b.transpose(x, swap)}, {{"axis", last}}), swap)};
}

/// The first operand of a product with one matrix, as a list of rows.
ValueId asRows(Builder &b, const Node &node, const Ints &trailing)
{
    if (b.rank(node.input(1)) != 2 || b.rank(node.input(0)) < 2)
        refuse(Tr::tr("The second operand is not one matrix."));
    if (b.size(node.input(1), 0) == 0)
        refuse(Tr::tr("The matrix is empty."));
    Ints target{-1, b.size(node.input(1), 0)};
    target.insert(target.end(), trailing.begin(), trailing.end());
    return b.rank(node.input(0)) == std::ssize(target) && trailing.empty()
               ? node.input(0)
               : b.reshape(node.input(0), target);
}

ValueId withShapeOfProduct(Builder &b, const Node &node, ValueId rows)
{
    Ints leading = firstIntegers(b.rank(node.input(0)) - 1);
    if (hasSameShape(b, rows, node.output(0)))
        return rows;
    return reshapeToSizes(
        b, rows, b.concat({b.dims(node.input(0), leading), b.ints({b.size(node.input(1), 1)})}, 0));
}

Values matMulAsGemm(Builder &b, const Node &node)
{
    return {withShapeOfProduct(b, node, b.op("Gemm", {asRows(b, node, {}), node.input(1)}))};
}

Values matMulAsConv(Builder &b, const Node &node)
{
    const ValueId pixels = asRows(b, node, {1, 1});
    const int64_t inner = b.size(node.input(1), 0);
    const int64_t columns = b.size(node.input(1), 1);
    const std::vector<double> matrix = b.weights(node.input(1)).reals();
    std::vector<double> kernels(matrix.size());
    for (int64_t row = 0; row < inner; ++row) {
        for (int64_t column = 0; column < columns; ++column)
            kernels[column * inner + row] = matrix[row * columns + column];
    }
    const ValueId weights = b.constant(b.element(node.input(1)), {columns, inner, 1, 1}, kernels);
    return {withShapeOfProduct(b, node,
                               b.op("Conv", {pixels, weights}, {{"kernel_shape", Ints{1, 1}}}))};
}

/// With a constant index, Gather is a Slice.
Values gatherAsSlice(Builder &b, const Node &node)
{
    const int64_t axis = b.axis(node.input(0), node.integer("axis", 0));
    const Ints indices = b.integers(node.input(1));
    if (indices.size() != 1 || b.rank(node.input(1)) > 1)
        return {};
    const ValueId picked =
        b.slice(node.input(0), axis, indices[0], indices[0] == -1 ? INT32_MAX : indices[0] + 1);
    return {b.rank(node.input(1)) == 0 ? b.squeeze(picked, {axis}) : picked};
}

/// With constant indices, a strided Slice is a Gather.
Values sliceAsGather(Builder &b, const Node &node)
{
    const auto slices = slicesOf(b.rewriter().nodeFacts(node));
    if (!slices
        || std::ranges::all_of(*slices, [](const AxisSlice &each) { return each.step == 1; }))
        return {};
    ValueId x = node.input(0);
    for (int64_t axis = 0; axis < std::ssize(*slices); ++axis) {
        const AxisSlice &slice = (*slices)[axis];
        if (slice.step == 1 && provablyEqual(slice.length, b.shape(x)[axis]))
            continue;
        if (!slice.start.number() || !provablyAtMost(slice.length, 1 << 20)
            || !slice.length.number())
            refuse(Tr::tr("The bounds are not static."));
        Ints indices = firstIntegers(*slice.length.number());
        for (int64_t &index : indices)
            index = *slice.start.number() + index * slice.step;
        x = b.op("Gather", {x, b.ints(indices)}, {{"axis", axis}});
    }
    return {x};
}

/// In a function, an attribute that the caller gives would be read as its default.
Rules onlyForSelfContainedNodes(Rules rules)
{
    for (Rule &rule : rules) {
        rule.replace = [replace = rule.replace](Builder &b, const Node &node) {
            return isSelfContained(b.model(), node) ? replace(b, node) : Values();
        };
    }
    return rules;
}

} // namespace

Rules reshapingRules()
{
    return onlyForSelfContainedNodes({
        Rule{.id = "equal-ranks",
             .title = Phrase::tr("Give the operands one rank"),
             .ops = {"Add", "Div", "Expand", "MatMul", "Mul", "Sub", "Where"},
             .replace = withEqualRanks,
             .repairs = operatorFaults()},
        Rule{.id = "expand-operands",
             .title = Phrase::tr("Broadcast explicitly"),
             .ops = {"MatMul", "Where"},
             .replace = withFullOperands,
             .repairs = operatorFaults()},
        Rule{.id = "to-2d",
             .title = Phrase::tr("Use the 2-D form"),
             .ops = {"AveragePool", "Conv", "ConvTranspose", "GlobalAveragePool", "GlobalMaxPool",
                     "InstanceNormalization", "MaxPool"},
             .replace = asTwoDimensional,
             .repairs = operatorFaults()},
        Rule{.id = "reduce-by-axis",
             .title = Phrase::tr("Reduce one axis at a time"),
             .ops = {"ReduceMax", "ReduceMean", "ReduceMin", "ReduceProd", "ReduceSum"},
             .replace = oneAxisAtATime,
             .repairs = operatorFaults()},
        Rule{.id = "last-axis",
             .title = Phrase::tr("Work on the last axis"),
             .ops = {"Hardmax", "LogSoftmax", "Softmax"},
             .replace = overLastAxis,
             .repairs = operatorFaults()},
        Rule{.id = "matmul-to-gemm",
             .title = Phrase::tr("Turn it into Gemm"),
             .ops = {"MatMul"},
             .replace = matMulAsGemm,
             .repairs = operatorFaults()},
        Rule{.id = "matmul-to-conv",
             .title = Phrase::tr("Turn it into a 1×1 Conv"),
             .ops = {"MatMul"},
             .replace = matMulAsConv,
             .repairs = operatorFaults()},
        Rule{.id = "gather-to-slice",
             .title = Phrase::tr("Turn it into Slice"),
             .ops = {"Gather"},
             .replace = gatherAsSlice,
             .repairs = operatorFaults()},
        Rule{.id = "slice-to-gather",
             .title = Phrase::tr("Turn it into Gather"),
             .ops = {"Slice"},
             .replace = sliceAsGather,
             .repairs = operatorFaults()},
    });
}

} // namespace opmend
