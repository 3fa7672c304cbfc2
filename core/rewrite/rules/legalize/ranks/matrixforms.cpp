#include "matrixforms.h"

#include "core/model/queries.h"
#include "core/rewrite/engine/operands.h"
#include "core/rewrite/rules/common/idioms.h"

namespace opmend {
namespace {

/// A stored tensor gets the shape itself. `target` may hold one -1.
ValueId reshapedOperand(Builder &b, ValueId x, Ints target)
{
    const TensorPtr stored = storedTensor(b.model(), x);
    if (!stored || stored->isSparse())
        return b.rank(x) == 0 ? b.op("Expand", {x, b.ints(Ints(target.size(), 1))})
                              : b.reshape(x, target);
    std::ranges::replace(target, int64_t(-1), stored->count().value_or(0));
    auto reshaped = std::make_shared<Tensor>(*stored);
    reshaped->dims = std::move(target);
    return b.constant(reshaped);
}

ValueId asOneRow(Builder &b, ValueId x)
{
    return reshapedOperand(b, x, {1, -1});
}

ValueId asOneColumn(Builder &b, ValueId x)
{
    return reshapedOperand(b, x, {-1, 1});
}

ValueId withTrailingAxis(Builder &b, ValueId x)
{
    if (b.rank(x) < 2)
        return asOneColumn(b, x);
    if (!b.isStored(x))
        return b.unsqueeze(x, {b.rank(x)});
    Ints target = numbersOf(b.shape(x));
    target.push_back(1);
    return reshapedOperand(b, x, target);
}

/// Takes away the axes of size 1 that `x` has more than `like`.
ValueId loweredLike(Builder &b, ValueId x, ValueId like)
{
    if (b.rank(like) == b.rank(x))
        return x;
    if (b.rank(like) == 0)
        return b.op("Squeeze", {x});
    if (b.rank(like) == 1)
        return b.reshape(x, {-1});
    const auto target = targetForAnySize(b.shape(x), b.shape(like));
    if (!target)
        refuse(Tr::tr("The shape of the result is not static."));
    return b.reshape(x, *target);
}

Values placedAndLowered(Builder &b, const Node &node, const Node &lifted)
{
    Values results = b.place(lifted);
    for (size_t i = 0; i < results.size(); ++i) {
        if (b.isUsed(node.output(i)))
            results[i] = loweredLike(b, results[i], node.output(i));
    }
    return results;
}

void replaceAttribute(Node &node, Attribute attribute)
{
    std::erase_if(node.attributes, [&](const Attribute &a) { return a.name == attribute.name; });
    node.attributes.push_back(std::move(attribute));
}

/// Broadcasting aligns the last axes, so a vector is a row.
Values workedOnAsRows(Builder &b, const Node &node, size_t operands)
{
    // Before opset 7, an axis says where the second operand is aligned.
    if (b.opset() < 7)
        return {};
    Node lifted = node;
    for (size_t i = 0; i < operands; ++i) {
        const ValueId x = node.input(i);
        if (b.rank(x) == 1 || (b.rank(x) == 0 && !b.isStored(x)))
            lifted.inputs[i] = asOneRow(b, x);
    }
    return lifted.inputs == node.inputs ? Values() : placedAndLowered(b, node, lifted);
}

/// Also for a reduction of all axes, to which the input is one long vector.
Values reducedAsColumn(Builder &b, const Node &node)
{
    const Ints axes = node.input(1) ? b.integers(node.input(1)) : node.attributeOr("axes", Ints());
    const bool reducesAll = axes.empty() ? node.integer("noop_with_empty_axes", 0) == 0
                                         : std::ssize(axes) == b.rank(node.input(0));
    if (!reducesAll)
        return {};
    return {loweredLike(b, b.reduce(node.op, asOneColumn(b, node.input(0)), {0}), node.output(0))};
}

Values gatheredFromMatrix(Builder &b, const Node &node)
{
    const ValueId data = node.input(0);
    const ValueId indices = node.input(1);
    const int64_t axis = b.axis(data, node.integer("axis", 0));
    // A matrix of one row may be held as a vector too.
    if (b.rank(data) == 2 && b.shape(data)[0] == Dim(1)) {
        const ValueId picked =
            b.op("Gather", {reshapedOperand(b, data, {1, 1, -1}), indices}, {{"axis", axis + 1}});
        return {loweredLike(b, picked, node.output(0))};
    }
    const bool liftsData = b.rank(data) == 1;
    const bool liftsIndices = b.rank(indices) < 2 && (liftsData || !b.isStored(indices));
    if (!liftsData && !liftsIndices)
        return {};
    const ValueId picked = b.op(
        "Gather",
        {liftsData ? asOneColumn(b, data) : data, liftsIndices ? asOneRow(b, indices) : indices},
        {{"axis", axis}});
    return {loweredLike(b, picked, node.output(0))};
}

Values scatteredIntoMatrix(Builder &b, const Node &node)
{
    if (b.rank(node.input(1)) < 2)
        return {};
    if (b.rank(node.input(0)) > 1 && b.rank(node.input(2)) > 1)
        return {};
    Node lifted = node;
    lifted.inputs[0] = withTrailingAxis(b, node.input(0));
    lifted.inputs[2] = withTrailingAxis(b, node.input(2));
    return placedAndLowered(b, node, lifted);
}

/// The one axis of a vector is the first of a column.
Values workedOnAsColumn(Builder &b, const Node &node)
{
    if (b.rank(node.input(0)) != 1)
        return {};
    Node lifted = node;
    const bool takesOnlyVectors =
        node.is("Concat") || node.is("GatherElements") || node.is("ScatterElements");
    for (size_t i = 0; i < (takesOnlyVectors ? node.inputs.size() : 1); ++i)
        lifted.inputs[i] = asOneColumn(b, node.input(i));

    if (node.is("Tile")) {
        lifted.inputs[1] = b.ints({b.firstInteger(node.input(1)), 1});
    } else if (node.is("CumSum")) {
        lifted.inputs[1] = b.integer(0);
    } else if (node.is("Slice")) {
        if (node.input(3))
            lifted.inputs[3] = b.constant(b.element(node.input(3)), {1}, {0});
        else if (node.attribute("axes"))
            replaceAttribute(lifted, {"axes", Ints{0}});
    } else {
        replaceAttribute(lifted, {"axis", int64_t(0)});
    }
    if (node.op.starts_with("Arg"))
        replaceAttribute(lifted, {"keepdims", int64_t(1)});
    return placedAndLowered(b, node, lifted);
}

QStringList broadcastingOperators()
{
    return QString("Add Div Equal Greater GreaterOrEqual Less LessOrEqual Max Mean Min Mod Mul Pow "
                   "Sub Sum Where")
        .split(' ');
}

QStringList operatorsAlongAnAxis()
{
    return QString("ArgMax ArgMin Concat CumSum GatherElements LogSoftmax ScatterElements Slice "
                   "Softmax Split Tile TopK")
        .split(' ');
}

std::vector<std::string> operatorsOnVectors()
{
    const QString others =
        "Abs Atan Ceil Clip Cos Elu Erf Exp Expand Floor Gather Gelu HardSigmoid HardSwish "
        "LeakyRelu Log Neg Not Reciprocal ReduceL1 ReduceL2 ReduceLogSum ReduceLogSumExp ReduceMax "
        "ReduceMean ReduceMin ReduceProd ReduceSum ReduceSumSquare Relu Round ScatterND Sigmoid "
        "Sign Sin Softplus Sqrt Tanh";
    std::vector<std::string> ops;
    for (const QString &op : broadcastingOperators() + operatorsAlongAnAxis() + others.split(' '))
        ops.push_back(op.toStdString());
    return ops;
}

Values withoutVectors(Builder &b, const Node &node)
{
    if (!isSelfContained(b.model(), node))
        return {};
    if (node.op.starts_with("Reduce"))
        return reducedAsColumn(b, node);
    if (node.is("Gather"))
        return gatheredFromMatrix(b, node);
    if (node.is("ScatterND"))
        return scatteredIntoMatrix(b, node);
    const QString op = QString::fromStdString(node.op);
    if (operatorsAlongAnAxis().contains(op))
        return workedOnAsColumn(b, node);
    return workedOnAsRows(b, node, broadcastingOperators().contains(op) ? node.inputs.size() : 1);
}

Values axesAsReshape(Builder &b, const Node &node)
{
    const ValueId x = node.input(0);
    if (b.rank(node.output(0)) == 0) {
        const bool namesAxes = node.input(1) || node.attribute("axes");
        return namesAxes && b.rank(x) > 0 ? Values{b.op("Squeeze", {x})} : Values();
    }
    if (node.is("Reshape") && b.rank(x) > 0)
        return {};
    const auto target = targetForAnySize(b.shape(x), b.shape(node.output(0)));
    if (!target)
        refuse(Tr::tr("The shape of the result is not static."));
    return {b.reshape(b.rank(x) == 0 ? asOneRow(b, x) : x, *target)};
}

} // namespace

Rules matrixFormRules()
{
    return {
        Rule{.id = "as-matrix",
             .title = Phrase::tr("Work on a matrix, not on a vector or scalar"),
             .ops = operatorsOnVectors(),
             .replace = withoutVectors,
             .repairs = operatorFaults()},
        Rule{.id = "axes-to-reshape",
             .title = Phrase::tr("Turn it into Reshape"),
             .ops = {"Flatten", "Reshape", "Squeeze", "Unsqueeze"},
             .replace = axesAsReshape,
             .repairs = foldableFaults()},
    };
}

} // namespace opmend
