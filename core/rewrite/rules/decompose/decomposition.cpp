#include "decomposition.h"

#include "core/ops/functionbody.h"
#include "core/ops/nodeform.h"
#include "core/ops/operators.h"
#include "core/rewrite/engine/splice.h"

namespace opmend {
namespace {

const Decompositions &decompositions()
{
    static const Decompositions all = [] {
        Decompositions rules;
        for (const auto add : {addNormalizations, addActivations, addLogic, addDataMovement,
                               addEinsum, addSampling, addLinear, addAttention})
            add(rules);
        return rules;
    }();
    return all;
}

Values throughOnnxBody(Builder &b, Node call)
{
    std::vector<ValueType> types;
    types.reserve(call.inputs.size());
    for (const ValueId input : call.inputs)
        types.push_back(b.fact(input).type);
    const int64_t opset = isStandardDomain(call.domain) ? b.sourceOpset : INT32_MAX;
    const Result<Model> holder = standardFunctionBody(call, opset, types);
    if (!holder)
        refuse(holder.error());
    // A body does not carry its operator's defaults.
    for (const OperatorInfo::Parameter &formal :
         operatorInfo(call.op, call.domain, opset)->attributes) {
        if (formal.defaultValue && !call.attribute(formal.name))
            call.attributes.push_back(*formal.defaultValue);
    }
    return spliceFunction(b, *holder, holder->header().functions.front(), call);
}

} // namespace

bool canDecompose(const Model &model, const Node &node)
{
    const OperatorInfo *info = operatorInfo(node.op, node.domain, INT32_MAX);
    return decompositions().contains(node.qualifiedOp()) || model.calledFunction(node)
           || (info && info->hasFunctionBody);
}

Values decompose(Builder &b, const Node &node)
{
    if (const GraphId body = b.model().calledFunction(node))
        return spliceFunction(b, b.model(), body, node);
    if (!canDecompose(b.model(), node))
        refuse(Tr::tr("Opmend knows no simpler form of %1, and ONNX defines none.")
                   .arg(display(node.qualifiedOp())));
    if (std::ranges::any_of(node.attributes,
                            [](const Attribute &each) { return !each.reference.empty(); }))
        refuse(
            Tr::tr("Its attributes come from the function's caller. Inline the function first."));
    if (operatorInfo(node.op, node.domain, 1) && isStandardDomain(node.domain)
        && !fitsSchema(node, b.sourceOpset))
        refuse(Tr::tr("The node's inputs or attributes do not fit its operator."));
    const auto rule = decompositions().find(node.qualifiedOp());
    return rule == decompositions().end() ? throughOnnxBody(b, node) : rule->second(b, node);
}

void expectForm(const Node &node, size_t mostInputs,
                std::initializer_list<std::string_view> attributes)
{
    for (size_t i = mostInputs; i < node.inputs.size(); ++i) {
        if (node.inputs[i])
            refuse(
                Tr::tr("The rewrite does not cover input %1 of %2.").arg(i).arg(display(node.op)));
    }
    for (const Attribute &attribute : node.attributes) {
        if (std::ranges::count(attributes, attribute.name) == 0)
            refuse(Tr::tr("The rewrite does not cover the attribute “%1”.")
                       .arg(display(attribute.name)));
    }
}

} // namespace opmend
