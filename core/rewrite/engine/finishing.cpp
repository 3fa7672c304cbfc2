#include "finishing.h"

#include "core/analysis/declaredshapes.h"
#include "core/model/queries.h"

namespace opmend {

void dropAbandoned(Rewriter &rewriter, const Model &before)
{
    const auto usesOf = [](const Model &model) {
        std::pair<std::set<GraphId>, std::set<std::string>> uses;
        for (const NodeId id : model.allNodes()) {
            uses.first.insert(model.calledFunction(model.node(id)));
            uses.second.insert(model.node(id).domain);
        }
        return uses;
    };
    const auto [calledBefore, domainsBefore] = usesOf(before);
    auto now = usesOf(rewriter.model());
    for (const GraphId body : before.header().functions) {
        if (calledBefore.contains(body) && !now.first.contains(body)
            && rewriter.model().contains(body)) {
            rewriter.edit().removeFunction(body);
            now = usesOf(rewriter.model());
        }
    }
    std::erase_if(rewriter.edit().header().opsets,
                  [&domains = domainsBefore, &now](const OpsetImport &opset) {
                      return !isStandardDomain(opset.domain) && domains.contains(opset.domain)
                             && !now.second.contains(opset.domain);
                  });
}

Result<Edit> commitShapes(Rewriter &&rewriter, const Model &before, const QString &label,
                          bool keepsClaims)
{
    const Analysis analysis = inferFacts(rewriter.model());
    std::set<NodeId> faulty;
    for (const Finding &finding :
         analysis.findings.empty() ? Findings() : inferFacts(before).findings)
        faulty.insert(finding.node);
    for (const Finding &finding : analysis.findings) {
        if (finding.verdict == Verdict::Invalid && !faulty.contains(finding.node))
            return failure(
                Tr::tr("That does not fit %1. %2")
                    .arg(nodeLabel(rewriter.model(), finding.node), finding.fullMessage()));
    }
    refreshDeclarations(rewriter.edit(), analysis, keepsClaims);
    rewriter.count(label);
    return std::move(rewriter).commit(label);
}

} // namespace opmend
