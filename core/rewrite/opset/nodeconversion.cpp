#include "nodeconversion.h"

#include "core/model/queries.h"
#include "core/ops/nodeform.h"
#include "core/ops/operators.h"
#include "core/ops/revisions.h"
#include "core/rewrite/rules/decompose/decomposition.h"
#include "operatorchanges.h"

namespace opmend {
namespace {

bool liesBetween(const OperatorChange &change, const Node &node, int64_t from, int64_t to)
{
    return change.opset > std::min(from, to) && change.opset <= std::max(from, to)
           && (from < to ? change.up : change.down) && std::ranges::count(change.ops, node.op) > 0;
}

bool isCrossed(const Rewriter &rewriter, const OperatorChange &change, const Node &node,
               int64_t from, int64_t to)
{
    // An attribute that comes from a function's caller can be anything.
    return liesBetween(change, node, from, to)
           && (!change.concerns || change.concerns(rewriter, node)
               || !std::ranges::all_of(node.attributes, &std::string::empty,
                                       &Attribute::reference));
}

bool crossesChange(const Rewriter &rewriter, const Node &node, int64_t from, int64_t to)
{
    return std::ranges::any_of(operatorChanges(), [&](const OperatorChange &change) {
        return isCrossed(rewriter, change, node, from, to);
    });
}

/// Inference does not look at the types that Constant and the operators with subgraphs give.
bool givesTypesOf(const Rewriter &rewriter, const Node &node, int64_t opset)
{
    const OperatorInfo &info = *operatorInfo(node.op, "", opset);
    if (const TensorPtr tensor = constantTensor(node))
        return info.output(0).allows(tensor->type());
    for (size_t i = 0; i < node.outputs.size(); ++i) {
        if (!info.output(i).allows(rewriter.fact(node.outputs[i]).type))
            return false;
    }
    return true;
}

/// GroupNormalization 18 scales by group and 21 by channel.
bool lacksOperator(const Node &node, int64_t from, int64_t to)
{
    const OperatorInfo *info = operatorInfo(node.op, node.domain, to);
    return info
           && (info->since > to || info->isRemoved
               || (node.is("GroupNormalization") && (from < 21) != (to < 21)));
}

Values decomposed(Builder &b, Node node, int64_t writtenFor, const QString &whyNeeded)
{
    if (const Node &site = b.model().node(b.site());
        node.op != site.op || node.inputs != site.inputs || node.outputs != site.outputs)
        node.outputs = b.foresee(node, writtenFor);
    const int64_t outer = std::exchange(b.sourceOpset, writtenFor);
    Values results = canDecompose(b.model(), node) ? decompose(b, node) : Values();
    b.sourceOpset = outer;
    if (results.empty())
        refuse(whyNeeded);
    return results;
}

} // namespace

Values applyChanges(Builder &b, Node &node, int64_t from, int64_t to)
{
    const std::vector<OperatorChange> &changes = operatorChanges();
    for (size_t i = 0; i < changes.size(); ++i) {
        const OperatorChange &change = changes[from < to ? i : changes.size() - 1 - i];
        if (!isCrossed(b.rewriter(), change, node, from, to))
            continue;
        if (Values results = (from < to ? change.up : change.down)(b, node); !results.empty())
            return results;
    }
    return {};
}

bool isNewerThanRules(const Rewriter &rewriter, const Node &node)
{
    const int64_t opset = rewriter.model().standardOpset(node.graph);
    return opset > Builder::rulesOpset && isStandardDomain(node.domain)
           && crossesChange(rewriter, node, opset, Builder::rulesOpset);
}

bool canDecomposeAnyVersion(const Model &model, const Node &node)
{
    const int64_t opset = std::max(model.standardOpset(node.graph), Builder::rulesOpset);
    const auto isBuilt = [&](const OperatorChange &change) {
        return !change.concerns && liesBetween(change, node, opset, Builder::rulesOpset);
    };
    return canDecompose(model, node)
           || (isStandardDomain(node.domain) && std::ranges::any_of(operatorChanges(), isBuilt));
}

Values decomposeAnyVersion(Builder &b, const Node &node)
{
    if (b.model().calledFunction(node) || !isNewerThanRules(b.rewriter(), node))
        return decompose(b, node);
    if (!isSelfContained(b.model(), node))
        refuse(
            Tr::tr("Its attributes come from the function's caller. Inline the function first."));
    if (!fitsSchema(node, b.opset()))
        refuse(Tr::tr("The node's inputs or attributes do not fit its operator."));
    Node older = node;
    if (Values results = applyChanges(b, older, b.opset(), Builder::rulesOpset); !results.empty())
        return results;
    dropIdleAttributes(older, b.opset(), Builder::rulesOpset);
    return decomposed(
        b, older, Builder::rulesOpset,
        Tr::tr("Opmend knows no simpler form of %1, and ONNX defines none.").arg(display(node.op)));
}

Values placeConverted(Builder &b, Node node, int64_t writtenFor)
{
    const int64_t opset = b.opset();
    if (!isStandardDomain(node.domain)
        || (writtenFor == opset && !lacksOperator(node, opset, opset)))
        return b.place(std::move(node));
    if (!isKnownOpset("", writtenFor))
        refuse(Tr::tr("Opmend does not know what %1 does at opset %2.")
                   .arg(display(node.op))
                   .arg(writtenFor));

    // Decompositions know nothing after the rules' opset, so that part of the way comes first.
    if (const int64_t halt = std::max(opset, Builder::rulesOpset); writtenFor > halt) {
        dropIdleAttributes(node, writtenFor, halt);
        if (crossesChange(b.rewriter(), node, writtenFor, halt)) {
            if (Values results = applyChanges(b, node, writtenFor, halt); !results.empty())
                return results;
            writtenFor = halt;
        }
    }
    const Node original = node;
    if (Values results = applyChanges(b, node, writtenFor, opset); !results.empty())
        return results;
    // An initializer can be of any type.
    if (const TensorPtr tensor = constantTensor(node);
        tensor && opset >= 9 && !givesTypesOf(b.rewriter(), node, opset)) {
        if (b.model().graph(b.model().root(b.graph())).function)
            refuse(Tr::tr("Constant cannot hold %1 at this opset.")
                       .arg(display(elementName(tensor->element))));
        return {b.constant(tensor)};
    }
    if (lacksOperator(node, writtenFor, opset)) {
        return decomposed(
            b, original, writtenFor,
            Tr::tr("Opset %1 has no %2, and Opmend cannot build it from other operators.")
                .arg(opset)
                .arg(display(node.op)));
    }
    dropIdleAttributes(node, writtenFor, opset);
    try {
        return b.place(std::move(node));
    } catch (const Refusal &refusal) {
        return decomposed(b, original, writtenFor, refusal.error.message);
    }
}

bool keepsMeaning(const Rewriter &rewriter, const Node &node, int64_t from, int64_t to)
{
    if (!isStandardDomain(node.domain))
        return true;
    if (!isKnownOpset("", std::max(from, to)))
        return false;
    if (operatorInfo(node.op, "", from) == operatorInfo(node.op, "", to)
        && !lacksOperator(node, from, to))
        return true;
    if (node.is("Constant") && node.attribute("value") && to >= 9)
        return givesTypesOf(rewriter, node, to);
    if (node.is("Scan") && (from < 9) != (to < 9))
        return false;
    if (lacksOperator(node, from, to) || crossesChange(rewriter, node, from, to)
        || !fitsSchema(node, to))
        return false;
    if (!node.subgraphs().empty())
        return givesTypesOf(rewriter, node, to);
    std::vector<Operand> operands;
    operands.reserve(node.inputs.size());
    for (const ValueId input : node.inputs)
        operands.push_back({rewriter.fact(input).type});
    return inferTypes(node, to, operands).has_value();
}

} // namespace opmend
