#include "equivalentform.h"

#include "core/model/nodeediting.h"
#include "core/model/queries.h"
#include "core/ops/nodeform.h"
#include "core/ops/operators.h"

namespace opmend {
namespace {

/// In a function, an attribute that the caller gives would be read as its default.
bool isReadableAlone(const Builder &b, const Node &node)
{
    if (isStandardDomain(node.domain))
        return isSelfContained(b.model(), node) && operatorInfo(node.op, "", b.opset())
               && fitsSchema(node, b.opset());
    return !b.model().calledFunction(node)
           && std::ranges::all_of(node.attributes, &std::string::empty, &Attribute::reference);
}

bool isStandardWithoutSubgraphs(const Model &, const Node &node)
{
    return isStandardDomain(node.domain) && node.subgraphs().empty() && !node.is("Constant");
}

} // namespace

Rule alternativeForm(const QString &id, const Phrase &title, std::vector<std::string> ops,
                     FormBuilder build, Exactness exactness)
{
    const auto isCandidate = ops.empty() ? isStandardWithoutSubgraphs : nullptr;
    const auto checked = [build, isCandidate](Builder &b, const Node &node) {
        const bool isOwn = !isCandidate || isCandidate(b.model(), node);
        return isOwn && isReadableAlone(b, node) ? build(b, node) : Values();
    };
    return {.id = id,
            .title = title,
            .ops = std::move(ops),
            .replace = checked,
            .repairs = operatorFaults(),
            .exactness = exactness,
            .isCandidate = isCandidate};
}

Rule sameOperatorForm(const QString &id, const Phrase &title, std::vector<std::string> ops,
                      FormBuilder build)
{
    Rule rule = alternativeForm(id, title, std::move(ops), build);
    std::erase_if(rule.repairs, [](const auto &code) {
        return std::ranges::count(std::array{Code::OperatorUnsupported, Code::OperatorFallback,
                                             Code::OperatorUnknown, Code::OperatorNeedsOpset,
                                             Code::OperatorDeprecated, Code::ImportMissing},
                                  code)
               > 0;
    });
    return rule;
}

Values placeIfChanged(Builder &b, const Node &node, const Node &changed)
{
    const bool isSame = node.inputs == changed.inputs && node.outputs == changed.outputs
                        && std::ranges::equal(node.attributes, changed.attributes,
                                              [](const Attribute &x, const Attribute &y) {
                                                  return x.name == y.name && x.content == y.content;
                                              });
    return isSame ? Values() : b.place(changed);
}

Ints listOperand(const Builder &b, const Node &node, const char *name, size_t input)
{
    return node.input(input) ? b.integers(node.input(input)) : node.attributeOr(name, Ints());
}

void setListOperand(Builder &b, Node &node, const char *name, size_t input, const Ints &list)
{
    if (listOperand(b, node, name, input) == list)
        return;
    const Ints dims{std::ssize(list)};
    if (operatorInfo(node.op, node.domain, b.opset())->attribute(name))
        setAttribute(node, {name, list});
    else if (node.is("Slice"))
        setInput(node, input, indexConstant(b, node.input(1), dims, list));
    else
        setInput(node, input, b.ints(list));
}

Ints axesOfReduction(const Builder &b, const Node &node)
{
    Ints axes = listOperand(b, node, "axes", 1);
    for (int64_t &axis : axes)
        axis = b.axis(node.input(0), axis);
    return axes.empty() && node.integer("noop_with_empty_axes", 0) == 0
               ? firstIntegers(b.rank(node.input(0)))
               : axes;
}

std::vector<std::string> reductionOperators(const std::vector<std::string> &more)
{
    std::vector<std::string> ops{"ReduceL1",  "ReduceL2",       "ReduceLogSum", "ReduceLogSumExp",
                                 "ReduceMax", "ReduceMean",     "ReduceMin",    "ReduceProd",
                                 "ReduceSum", "ReduceSumSquare"};
    ops.insert(ops.end(), more.begin(), more.end());
    return ops;
}

ValueId indexConstant(Builder &b, ValueId like, Ints dims, const Ints &values)
{
    if (b.element(like) == ElementType::Int64)
        return b.constant(makeTensor(ElementType::Int64, std::move(dims), values));
    return b.constant(b.element(like), std::move(dims), {values.begin(), values.end()});
}

ValueId zeroConstant(Builder &b, ElementType type, Ints dims)
{
    Tensor zeros{.element = type, .dims = std::move(dims)};
    const std::optional<int64_t> size = zeros.byteCount();
    if (!size || *size > INT32_MAX)
        refuse(Tr::tr("Constants of type %1 cannot be written.").arg(display(elementName(type))));
    zeros.data = InlineData{std::string(size_t(*size), '\0')};
    return b.constant(std::make_shared<Tensor>(std::move(zeros)));
}

ValueId withUnitAxes(Builder &b, ValueId x, const Ints &axes)
{
    const TensorPtr stored = storedTensor(b.model(), x);
    if (!stored || stored->isSparse() || axes.empty())
        return b.unsqueeze(x, axes);
    auto reshaped = std::make_shared<Tensor>(*stored);
    for (const int64_t axis : axes)
        reshaped->dims.insert(reshaped->dims.begin() + axis, 1);
    return b.constant(reshaped);
}

} // namespace opmend
