#include "decomposition.h"

#include "activations.h"
#include "attention/attention.h"
#include "attention/rotary.h"
#include "attention/standardattention.h"
#include "bitwise.h"
#include "core/ops/functionbody.h"
#include "core/ops/nodeform.h"
#include "core/ops/operators.h"
#include "core/rewrite/engine/splice.h"
#include "core/rewrite/opset/nodeconversion.h"
#include "counting.h"
#include "datamovement.h"
#include "einsum.h"
#include "gathers.h"
#include "integerproducts.h"
#include "linear.h"
#include "logic.h"
#include "normalizations.h"
#include "padding.h"
#include "pools.h"
#include "recurrent.h"
#include "resizing.h"
#include "roundings.h"
#include "sampling.h"
#include "scatters.h"
#include "signals.h"

namespace opmend {
namespace {

const Rule *decompositionOf(const Node &node)
{
    static const auto byOperator = [] {
        std::unordered_map<std::string, const Rule *> rules;
        for (const Rule &rule : decompositionRules()) {
            for (const std::string &op : rule.ops)
                rules[op] = &rule;
        }
        return rules;
    }();
    const auto found = byOperator.find(node.qualifiedOp());
    return found == byOperator.end() ? nullptr : found->second;
}

void expectDecomposable(const Builder &b, const Node &node)
{
    if (!std::ranges::all_of(node.attributes, &std::string::empty, &Attribute::reference))
        refuse(
            Tr::tr("Its attributes come from the function's caller. Inline the function first."));
    if (operatorInfo(node.op, node.domain, 1) && isStandardDomain(node.domain)
        && !fitsSchema(node, b.sourceOpset))
        refuse(Tr::tr("The node's inputs or attributes do not fit its operator."));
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

Rule decomposition(const QString &id, std::vector<std::string> ops,
                   Values (*build)(Builder &, const Node &))
{
    const auto checked = [build](Builder &b, const Node &node) {
        if (b.model().calledFunction(node))
            return Values();
        expectDecomposable(b, node);
        return build(b, node);
    };
    return {.id = id, .title = Phrase::tr("Decompose"), .ops = std::move(ops), .replace = checked};
}

Rule equivalentForm(const QString &id, const Phrase &title, std::vector<std::string> ops,
                    Values (*build)(Builder &, const Node &))
{
    Rule rule = decomposition(id, std::move(ops), build);
    rule.title = title;
    rule.repairs = operatorFaults();
    return rule;
}

const Rules &decompositionRules()
{
    static const Rules all = [] {
        Rules rules;
        for (const auto family : {normalizationDecompositions,
                                  activationDecompositions,
                                  logicDecompositions,
                                  dataMovementDecompositions,
                                  einsumDecompositions,
                                  samplingDecompositions,
                                  linearDecompositions,
                                  attentionDecompositions,
                                  standardAttentionDecompositions,
                                  rotaryDecompositions,
                                  gatherDecompositions,
                                  scatterDecompositions,
                                  paddingDecompositions,
                                  poolDecompositions,
                                  resizeDecompositions,
                                  signalDecompositions,
                                  bitwiseDecompositions,
                                  recurrentDecompositions,
                                  integerProductDecompositions,
                                  roundingDecompositions,
                                  countingDecompositions})
            std::ranges::move(family(), std::back_inserter(rules));
        return rules;
    }();
    return all;
}

bool canDecompose(const Model &model, const Node &node)
{
    const OperatorInfo *info = operatorInfo(node.op, node.domain, INT32_MAX);
    return decompositionOf(node) || model.calledFunction(node) || (info && info->hasFunctionBody);
}

Values decompose(Builder &b, const Node &node)
{
    if (const GraphId body = b.model().calledFunction(node))
        return spliceFunction(b, b.model(), body, node);
    if (const Rule *rule = decompositionOf(node)) {
        if (Values own = rule->replace(b, node); !own.empty())
            return own;
    }
    if (!canDecompose(b.model(), node))
        refuse(Tr::tr("Opmend knows no simpler form of %1, and ONNX defines none.")
                   .arg(display(node.qualifiedOp())));
    expectDecomposable(b, node);
    return throughOnnxBody(b, node);
}

Rules generalDecomposition()
{
    return {Rule{.id = "decompose",
                 .title = Phrase::tr("Decompose"),
                 .replace = ForAnyVersion{decomposeAnyVersion},
                 .repairs = operatorFaults(),
                 .isCandidate = canDecomposeAnyVersion}};
}

} // namespace opmend
