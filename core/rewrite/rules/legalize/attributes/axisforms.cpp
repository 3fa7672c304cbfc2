#include "axisforms.h"

#include "core/model/nodeediting.h"
#include "core/ops/operators.h"
#include "core/rewrite/rules/legalize/equivalentform.h"

namespace opmend {
namespace {

Ints axesOfSizeOne(const Shape &shape)
{
    Ints axes = firstIntegers(shape.size());
    std::erase_if(axes, [&](int64_t axis) { return shape[axis] != 1; });
    return axes;
}

std::optional<size_t> declaredRankOf(const Model &model, ValueId id)
{
    const Graph &graph = model.graph(model.value(id).graph);
    for (const auto *list : {&graph.outputs, &graph.valueInfo}) {
        const auto found = std::ranges::find(*list, id, &Declaration::value);
        if (found != list->end() && found->type.shape)
            return found->type.shape->size();
    }
    return std::nullopt;
}

bool keepsRankOfFirstInput(const Node &node)
{
    static const std::set<std::string> ops{"Abs",
                                           "Cast",
                                           "Clip",
                                           "Erf",
                                           "Exp",
                                           "Gelu",
                                           "Identity",
                                           "LeakyRelu",
                                           "Log",
                                           "Neg",
                                           "Relu",
                                           "Sigmoid",
                                           "Softmax",
                                           "Softplus",
                                           "Sqrt",
                                           "Tanh",
                                           "LogSoftmax",
                                           "Slice",
                                           "LayerNormalization"};
    return isStandardDomain(node.domain) && ops.contains(node.op);
}

/// Whether the file's declarations or the readers of a value say that it has this shape's rank.
bool isMeantToHave(const Builder &b, ValueId id, const Shape &shape, int depth)
{
    const auto showsIt = [&](const Use &use) {
        const Node &reader = b.model().node(use.node);
        if (reader.is("Transpose"))
            return reader.attributeOr("perm", Ints()).size() == shape.size();
        if (reader.is("Conv") || reader.is("ConvTranspose") || reader.is("Concat")
            || reader.is("Gemm")) {
            const auto &other = b.fact(reader.input(use.input == 0 ? 1 : 0)).type.shape;
            return (use.input < 2 || reader.is("Concat")) && other && other->size() == shape.size();
        }
        if (reader.is("Add") || reader.is("Sub") || reader.is("Mul") || reader.is("Div"))
            return b.fact(reader.input(use.input == 0 ? 1 : 0)).type.shape == shape;
        return depth > 0 && use.input == 0 && keepsRankOfFirstInput(reader)
               && isMeantToHave(b, reader.output(0), shape, depth - 1);
    };
    b.lookAround();
    return id
           && (declaredRankOf(b.model(), id) == shape.size()
               || std::ranges::any_of(b.model().value(id).uses, showsIt));
}

Values squeezingFixedAxes(Builder &b, const Node &node)
{
    if (!listOperand(b, node, "axes", 1).empty())
        return {};
    return {b.squeeze(node.input(0), axesOfSizeOne(b.shape(node.input(0))))};
}

/// A bare Squeeze also drops a dynamic axis whenever that has size 1.
Values withSqueezedAxes(Builder &b, const Node &node)
{
    if (!listOperand(b, node, "axes", 1).empty())
        return {};
    Shape kept = b.shape(node.input(0));
    std::erase(kept, Dim(1));
    const auto isNeverOne = [](const Dim &dim) { return dim.number() || provablyAtMost(2, dim); };
    if (std::ranges::all_of(kept, isNeverOne))
        return squeezingFixedAxes(b, node);
    if (!isMeantToHave(b, node.output(0), kept, 8))
        refuse(Tr::tr("A dynamic axis may have size 1, and nothing shows whether it is meant to be "
                      "squeezed."));
    b.rewriter().note(
        Tr::tr("A Squeeze without axes also dropped a dynamic axis of size 1, against the shape "
               "that the model expects after it. It now keeps that axis."));
    return squeezingFixedAxes(b, node);
}

Values withAxesWritten(Builder &b, const Node &node)
{
    if (node.is("Squeeze"))
        return withSqueezedAxes(b, node);
    Node stated = node;
    if (node.is("Transpose")) {
        Ints reversed = firstIntegers(b.rank(node.input(0)));
        std::ranges::reverse(reversed);
        if (!node.attribute("perm") && !reversed.empty())
            setAttribute(stated, {"perm", reversed});
    } else if (node.is("Slice")) {
        const size_t count = node.input(1) ? size_t(b.size(node.input(1), 0))
                                           : node.attributeOr("starts", Ints()).size();
        if (!node.input(3) && !node.attribute("axes"))
            setListOperand(b, stated, "axes", 3, firstIntegers(count));
        if (node.input(1) && !node.input(4))
            setListOperand(b, stated, "steps", 4, Ints(count, 1));
    } else if (listOperand(b, node, "axes", 1).empty()) {
        setListOperand(b, stated, "axes", 1, axesOfReduction(b, node));
    }
    return placeIfChanged(b, node, stated);
}

void countAttributeFromFront(const Builder &b, Node &node, const char *name, ValueId ranked)
{
    const Attribute *fallback = operatorInfo(node.op, "", b.opset())->defaultOf(name);
    const int64_t axis =
        node.integer(name, fallback && fallback->as<int64_t>() ? *fallback->as<int64_t>() : 0);
    if (axis < 0)
        setAttribute(node, {name, b.axis(ranked, axis)});
}

Values withAxesFromFront(Builder &b, const Node &node)
{
    const OperatorInfo &info = *operatorInfo(node.op, "", b.opset());
    const ValueId ranked =
        node.is("Unsqueeze") || node.is("OneHot") ? node.output(0) : node.input(0);
    if (!b.fact(ranked).type.isTensor())
        return {};
    Node counted = node;
    for (const char *name : {"axis", "start", "end"})
        countAttributeFromFront(b, counted, name, ranked);
    const auto formal = std::ranges::find(info.inputs, "axes", &OperatorInfo::Parameter::name);
    const auto position = size_t(formal - info.inputs.begin());
    if (formal != info.inputs.end() || info.attribute("axes")) {
        Ints axes = listOperand(b, node, "axes", position);
        for (int64_t &axis : axes)
            axis = axis < 0 ? b.axis(ranked, axis) : axis;
        if (node.is("Squeeze") || node.is("Unsqueeze") || node.op.starts_with("Reduce"))
            std::ranges::sort(axes);
        setListOperand(b, counted, "axes", position, axes);
    }
    if (const ValueId axis = node.input(1); node.is("CumSum") && b.firstInteger(axis) < 0)
        counted.inputs[1] = b.number(double(b.axis(ranked, b.firstInteger(axis))), axis);
    return placeIfChanged(b, node, counted);
}

/// With `keepdims` turned over, and a Squeeze or Unsqueeze to make up for it.
Values withOtherKeepDims(Builder &b, const Node &node)
{
    Ints axes = node.op.starts_with("Arg") ? Ints{b.axis(node.input(0), node.integer("axis", 0))}
                                           : axesOfReduction(b, node);
    if (axes.empty())
        return {};
    std::ranges::sort(axes);
    const bool keepsDims = node.integer("keepdims", 1) != 0;
    Node turned = node;
    setAttribute(turned, {"keepdims", int64_t(!keepsDims)});
    const ValueId reduced = b.place(turned)[0];
    return {keepsDims ? b.unsqueeze(reduced, axes) : b.squeeze(reduced, axes)};
}

Values keepingDims(Builder &b, const Node &node)
{
    return node.integer("keepdims", 1) == 0 ? withOtherKeepDims(b, node) : Values();
}

Values droppingDims(Builder &b, const Node &node)
{
    return node.integer("keepdims", 1) != 0 ? withOtherKeepDims(b, node) : Values();
}

} // namespace

Rules axisFormRules()
{
    Rules rules{
        sameOperatorForm("write-axes", Phrase::tr("Write out the axes"),
                         reductionOperators({"Slice", "Squeeze", "Transpose"}), withAxesWritten),
        sameOperatorForm("positive-axes", Phrase::tr("Count the axes from the front"), {},
                         withAxesFromFront),
        sameOperatorForm("keep-dims", Phrase::tr("Keep the reduced axes, then squeeze them"),
                         reductionOperators({"ArgMax", "ArgMin"}), keepingDims),
        sameOperatorForm("drop-dims", Phrase::tr("Drop the reduced axes, then restore them"),
                         reductionOperators({"ArgMax", "ArgMin"}), droppingDims),
        alternativeForm("squeeze-fixed-axes",
                        Phrase::tr("Squeeze only the axes that are fixed at 1"), {"Squeeze"},
                        squeezingFixedAxes, Exactness::Approximate),
    };
    // A Squeeze without axes makes the rank depend on the sizes.
    for (Rule *squeezing : {&rules.front(), &rules.back()})
        squeezing->repairs.push_back(Code::DynamicShape);
    return rules;
}

} // namespace opmend
