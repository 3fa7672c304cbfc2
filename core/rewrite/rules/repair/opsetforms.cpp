#include "opsetforms.h"

#include "core/ops/nodeform.h"
#include "core/ops/operators.h"
#include "core/rewrite/opset/nodeconversion.h"

namespace opmend {
namespace {

/// A node that is written in the form of another opset than the one imported.
Values inImportedForm(Builder &b, const Node &node)
{
    std::set<const OperatorInfo *> tried{operatorInfo(node.op, node.domain, b.opset())};
    for (int64_t distance = 1; distance < 30 && !fitsSchema(node, b.opset()); ++distance) {
        for (const int64_t opset : {b.opset() + distance, b.opset() - distance}) {
            if (opset >= 1 && opset <= newestOpset("")
                && tried.insert(operatorInfo(node.op, node.domain, opset)).second
                && fitsSchema(node, opset))
                return placeConverted(b, node, opset);
        }
    }
    return {};
}

bool isPlainStandardOperator(const Model &, const Node &node)
{
    return isStandardDomain(node.domain) && operatorInfo(node.op, "", 1)
           && node.subgraphs().empty();
}

Values matchingOpset(Builder &b, const Node &node)
{
    if (!isPlainStandardOperator(b.model(), node))
        return {};
    const OperatorInfo *info = operatorInfo(node.op, node.domain, b.opset());
    return info->isRemoved && !node.is("GroupNormalization")
               ? placeConverted(b, node, info->since - 1)
               : inImportedForm(b, node);
}

} // namespace

Rules opsetFormRules()
{
    return {
        Rule{.id = "match-opset",
             .title = Phrase::tr("Write it as this opset has it"),
             .replace = matchingOpset,
             .repairs = {Code::InputMissing, Code::InputCount, Code::AttributeUnknown,
                         Code::AttributeMissing, Code::OperatorDeprecated},
             .isCandidate = isPlainStandardOperator},
    };
}

} // namespace opmend
