#include "tidying.h"

#include "core/analysis/declaredshapes.h"
#include "core/model/queries.h"

namespace opmend {

void pinWithInvalidNodes(Rewriter &rewriter, const Analysis &analysis, std::set<NodeId> nodes)
{
    const Model &model = rewriter.model();
    for (const Finding &finding : analysis.findings) {
        if (finding.verdict == Verdict::Invalid)
            nodes.insert(finding.node);
    }
    for (const NodeId id : std::set(nodes)) {
        for (NodeId outer = id; model.contains(outer);
             outer = model.graph(model.node(outer).graph).owner)
            nodes.insert(outer);
    }
    rewriter.pin(nodes);
}

void freezeInitializers(Rewriter &rewriter)
{
    const Model before = rewriter.model();
    int count = 0;
    for (const ValueId id : before.graph(before.mainGraph()).initializers) {
        if (before.value(id).isInput) {
            rewriter.edit().removeInput(id);
            ++count;
        }
    }
    if (before.header().irVersion < 4 && count > 0) {
        rewriter.edit().header().irVersion = 4;
        rewriter.note(Tr::tr(
            "The IR version was raised to 4, the first in which initializers need not be inputs."));
    }
    if (count > 0)
        rewriter.note(
            Tr::tr("%n initializer(s) listed as input can no longer be replaced by a caller.",
                   nullptr, count));
    rewriter.count(Phrase::tr("Remove an initializer from the inputs"), count);
}

void sortNodes(Rewriter &rewriter)
{
    for (const GraphId graph : rewriter.model().allGraphs()) {
        const RunningOrder order = runningOrder(rewriter.model(), graph);
        if (order.early.empty())
            continue;
        for (const NodeId id : order.nodes)
            rewriter.edit().moveToEnd(id);
        rewriter.count(Phrase::tr("Sort the nodes"));
    }
}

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

Result<Edit> commitShapes(Rewriter &&rewriter, const Model &before, const Phrase &label,
                          bool keepsClaims)
{
    const Analysis analysis = inferFacts(rewriter.model());
    std::set<NodeId> faulty;
    if (!analysis.findings.empty()) {
        for (const Finding &finding : inferFacts(before).findings)
            faulty.insert(finding.node);
    }
    for (const Finding &finding : analysis.findings) {
        if (finding.verdict == Verdict::Invalid && !faulty.contains(finding.node))
            return failure(
                Tr::tr("That does not fit %1. %2")
                    .arg(nodeLabel(rewriter.model(), finding.node), finding.fullMessage()));
    }
    refreshDeclarations(rewriter.edit(), analysis, keepsClaims);
    rewriter.count(label);
    return std::move(rewriter).commit(label.text());
}

} // namespace opmend
