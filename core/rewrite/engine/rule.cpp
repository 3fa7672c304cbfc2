#include "rule.h"

namespace opmend {

bool Rule::concerns(const Model &model, const Node &node) const
{
    return isCandidate ? isCandidate(model, node) : std::ranges::count(ops, node.qualifiedOp()) > 0;
}

Pass::Run Pass::editing(void (*change)(Rewriter &, const Diagnosis &))
{
    return [change](const Diagnosis &diagnosis, const std::vector<NodeId> &) -> Result<Edit> {
        Rewriter rewriter(diagnosis.model, *diagnosis.analysis);
        try {
            change(rewriter, diagnosis);
        } catch (const Refusal &refusal) {
            return failure(refusal.error);
        }
        return std::move(rewriter).commit({});
    };
}

QString Rewrite::titleWithOperators() const
{
    constexpr size_t mostNamed = 3;
    if (!rule() || rule()->ops.empty() || rule()->ops.size() > mostNamed)
        return title().text();
    QStringList names;
    for (const std::string &op : rule()->ops)
        names += display(op);
    return QString("%1 (%2)").arg(title().text(), names.join(", "));
}

Codes operatorFaults()
{
    return {Code::OperatorUnsupported, Code::OperatorFallback,     Code::OperatorUnknown,
            Code::OperatorDoubtful,    Code::OperatorNeedsOpset,   Code::OperatorDeprecated,
            Code::ImportMissing,       Code::TypeUnsupported,      Code::RankUnsupported,
            Code::SizeUnsupported,     Code::AttributeUnsupported, Code::FormUnsupported,
            Code::WrongResult,         Code::InputNotConstant,     Code::LogError,
            Code::LogMention};
}

Codes foldableFaults()
{
    Codes codes = operatorFaults();
    codes.insert(codes.end(), {Code::BranchShapesDiffer, Code::RuleUndecided, Code::DynamicShape});
    return codes;
}

} // namespace opmend
