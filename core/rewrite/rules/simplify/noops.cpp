#include "noops.h"

#include "core/analysis/inference/elementwise.h"
#include "core/analysis/inference/shaperules.h"
#include "core/analysis/inference/slicing.h"
#include "core/rewrite/engine/operands.h"

namespace opmend {
namespace {

bool isNeutral(Builder &b, const Node &node, size_t operand)
{
    const bool isCommutative = node.is("Add") || node.is("Mul") || node.is("And") || node.is("Or");
    const double neutral = node.is("Add") || node.is("Sub") || node.is("Or") ? 0 : 1;
    const ValueId other = node.input(1 - operand);
    const auto &shape = b.fact(node.input(operand)).type.shape;
    return (operand == 1 || isCommutative)
           && ((shape && shape->empty()) || hasSameShape(b, other, node.output(0)))
           && b.uniformValue(node.input(operand)) == neutral;
}

bool keepsOrder(Builder &b, const Node &slice)
{
    const auto slices = slicesOf(b.rewriter().nodeFacts(slice));
    return slices && std::ranges::all_of(*slices, [](const AxisSlice &each) {
               return each.step > 0 || each.length == 1;
           });
}

bool passesInputOn(Builder &b, const Node &node)
{
    const ValueId x = node.input(0);
    const bool keepsShape = hasSameShape(b, x, node.output(0));
    if (node.is("Cast") || node.is("CastLike"))
        return b.fact(x).type.isComplete()
               && b.fact(x).type.element == b.fact(node.output(0)).type.element;
    if (node.is("Dropout"))
        return !b.isUsed(node.output(1)) && (!node.input(2) || b.uniformValue(node.input(2)) == 0)
               && b.opset() >= 7;
    if (node.is("Transpose"))
        return node.attribute("perm") && std::ranges::is_sorted(node.attributeOr("perm", Ints()));
    if (node.is("Pad")) {
        const auto pads = b.rewriter().nodeFacts(node).list("pads", 1);
        return pads && !pads->empty() && std::ranges::count(*pads, 0) == std::ssize(*pads);
    }
    if (node.is("Slice"))
        return keepsShape && keepsOrder(b, node);
    if (node.is("Split"))
        return node.outputs.size() == 1;
    if (node.is("Concat") || node.is("Sum") || node.is("Mean") || node.is("Min") || node.is("Max"))
        return node.inputs.size() == 1;
    return node.is("Identity")
           || (keepsShape
               && (node.is("Reshape") || node.is("Flatten") || node.is("Squeeze")
                   || node.is("Expand") || node.is("Tile")));
}

Values chosenByConstant(Builder &b, const Node &node)
{
    const auto condition = b.uniformValue(node.input(0));
    const ValueId chosen = node.input(condition == 0 ? 2 : 1);
    return condition && hasSameShape(b, chosen, node.output(0)) ? Values{chosen} : Values();
}

/// An Expand is idle where the operator that reads it would broadcast just as far.
Values withoutExpand(Builder &b, const Node &node)
{
    const auto &result = b.fact(node.output(0)).type.shape;
    if (!result || !isFullyKnown(*result) || b.opset() < 8)
        return {};
    for (size_t i = 0; i < node.inputs.size(); ++i) {
        const Node *expand = b.producer(node.inputs[i], "Expand");
        if (!expand)
            continue;
        Values inputs = node.inputs;
        inputs[i] = expand->input(0);
        Shape reached;
        for (const ValueId input : inputs)
            reached = broadcast(reached, b.shape(input));
        if (reached == *result)
            return rewired(b, node, inputs);
    }
    return {};
}

Values withoutNoOp(Builder &b, const Node &node)
{
    if (node.is("Where"))
        return chosenByConstant(b, node);
    const bool isVariadic = node.is("Sum") || node.is("Mean") || node.is("Min") || node.is("Max");
    if (isBroadcasting(node) && node.inputs.size() == 2 && !isVariadic) {
        if (isNeutral(b, node, 1))
            return {node.input(0)};
        return isNeutral(b, node, 0) ? Values{node.input(1)} : Values();
    }
    return passesInputOn(b, node) ? Values{node.input(0)} : Values();
}

std::vector<std::string> possibleNoOps()
{
    return {"Add",    "And",     "Cast",     "CastLike",  "Concat", "Div",   "Dropout",
            "Expand", "Flatten", "Identity", "Max",       "Mean",   "Min",   "Mul",
            "Or",     "Pad",     "Pow",      "Reshape",   "Slice",  "Split", "Squeeze",
            "Sub",    "Sum",     "Tile",     "Transpose", "Where"};
}

} // namespace

Rules noOpRules()
{
    return {
        Rule{.id = "drop-no-op",
             .title = Phrase::tr("Remove a node that does nothing"),
             .ops = possibleNoOps(),
             .replace = withoutNoOp,
             .group = SimplifyGroup::NoOps},
        Rule{.id = "drop-expand",
             .title = Phrase::tr("Broadcast without Expand"),
             .ops = {"Add", "And", "Div", "Equal", "Greater", "Less", "Mul", "Or", "Sub", "Where"},
             .replace = withoutExpand,
             .group = SimplifyGroup::NoOps},
    };
}

Rules noOpRepairs()
{
    return {
        Rule{.id = "remove-no-op",
             .title = Phrase::tr("Remove it, as it does nothing"),
             .ops = possibleNoOps(),
             .replace = withoutNoOp,
             .repairs = foldableFaults()},
    };
}

} // namespace opmend
