#include "nodeconversion.h"

#include "core/ops/nodeform.h"
#include "core/ops/operators.h"
#include "core/rewrite/rules/decompose/decomposition.h"
#include "operatorchanges.h"

namespace opmend {
namespace {

bool isCrossed(const OperatorChange &change, const Node &node, int64_t from, int64_t to)
{
    return change.opset > std::min(from, to) && change.opset <= std::max(from, to)
           && (from < to ? change.up : change.down) && std::ranges::count(change.ops, node.op) > 0;
}

/// An attribute that only spells out its default may go where the operator lacks it.
void dropIdleAttributes(Node &node, int64_t from, int64_t to)
{
    const OperatorInfo *source = operatorInfo(node.op, node.domain, from);
    const OperatorInfo *target = operatorInfo(node.op, node.domain, to);
    if (!source || !target || source == target)
        return;
    std::erase_if(node.attributes, [&](const Attribute &attribute) {
        const Attribute *fallback = source->defaultOf(attribute.name);
        const bool isDefault = (fallback && fallback->content == attribute.content)
                               || (attribute.name == "dilations"
                                   && std::ranges::all_of(attribute.items<int64_t>(),
                                                          [](int64_t step) { return step == 1; }));
        return isDefault
               && std::ranges::count(target->attributes, attribute.name,
                                     &OperatorInfo::Parameter::name)
                      == 0;
    });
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

Values placeConverted(Builder &b, Node node, int64_t writtenFor)
{
    const int64_t opset = b.opset();
    if (!isStandardDomain(node.domain)
        || (writtenFor == opset && !lacksOperator(node, opset, opset)))
        return b.place(std::move(node));

    const Node original = node;
    const std::vector<OperatorChange> &changes = operatorChanges();
    for (size_t i = 0; i < changes.size(); ++i) {
        const OperatorChange &change = changes[writtenFor < opset ? i : changes.size() - 1 - i];
        if (!isCrossed(change, node, writtenFor, opset))
            continue;
        if (Values results = (writtenFor < opset ? change.up : change.down)(b, node);
            !results.empty())
            return results;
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
    if (!isStandardDomain(node.domain)
        || (operatorInfo(node.op, "", from) == operatorInfo(node.op, "", to)
            && !lacksOperator(node, from, to)))
        return true;
    const auto crosses = [&](const OperatorChange &change) {
        return isCrossed(change, node, from, to);
    };
    if (node.is("Constant") && node.attribute("value") && to >= 9)
        return true;
    if (node.is("Scan") && (from < 9) != (to < 9))
        return false;
    if (lacksOperator(node, from, to) || std::ranges::any_of(operatorChanges(), crosses)
        || !fitsSchema(node, to))
        return false;
    std::vector<Operand> operands;
    operands.reserve(node.inputs.size());
    for (const ValueId input : node.inputs)
        operands.push_back({rewriter.fact(input).type});
    if (node.subgraphs().empty())
        return inferTypes(node, to, operands).has_value();
    return std::ranges::none_of(node.outputs, [&](ValueId output) {
        const ValueType::Kind kind = rewriter.fact(output).type.kind;
        return (kind == ValueType::Kind::Sequence && to < 13)
               || (kind == ValueType::Kind::Optional && to < 16);
    });
}

} // namespace opmend
