#include "tidying.h"

#include "core/analysis/declaredshapes.h"
#include "core/model/queries.h"

namespace opmend {
namespace {

std::set<std::string> usedDomains(const Model &model)
{
    std::set<std::string> domains;
    for (const NodeId id : model.allNodes())
        domains.insert(model.node(id).domain);
    return domains;
}

/// The functions that have lost their last call, also to the removal of another of them.
std::vector<GraphId> abandonedFunctions(const Model &model, const Model &before)
{
    std::set<GraphId> calledBefore;
    for (const NodeId id : before.allNodes())
        calledBefore.insert(before.calledFunction(before.node(id)));
    std::map<GraphId, int> callCounts;
    std::map<GraphId, std::vector<GraphId>> callees;
    for (const NodeId id : model.allNodes()) {
        if (const GraphId body = model.calledFunction(model.node(id))) {
            ++callCounts[body];
            callees[model.root(model.node(id).graph)].push_back(body);
        }
    }
    std::vector<GraphId> abandoned;
    for (const GraphId body : model.header().functions) {
        if (calledBefore.contains(body) && !callCounts.contains(body))
            abandoned.push_back(body);
    }
    for (size_t i = 0; i < abandoned.size(); ++i) {
        for (const GraphId callee : callees[abandoned[i]]) {
            if (--callCounts[callee] == 0 && calledBefore.contains(callee))
                abandoned.push_back(callee);
        }
    }
    return abandoned;
}

} // namespace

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
    std::vector<Declaration> inputs = before.graph(before.mainGraph()).inputs;
    const auto count = int(std::erase_if(inputs, [&](const Declaration &input) {
        return before.value(input.value).initializer != nullptr;
    }));
    if (count > 0)
        rewriter.edit().setInputs(before.mainGraph(), inputs);
    if (before.header().irVersion < 4 && count > 0) {
        rewriter.edit().header().irVersion = 4;
        rewriter.note(Tr::tr(
            "The IR version was raised to 4, the first in which initializers need not be inputs."));
    }
    if (count > 0)
        rewriter.note(
            Tr::tr("%n initializer(s) listed as input can no longer be replaced by a caller.",
                   nullptr, count));
    rewriter.count({Phrase::tr("Remove an initializer from the inputs"), initializerFreezingId},
                   count);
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
    for (const GraphId body : abandonedFunctions(rewriter.model(), before))
        rewriter.edit().removeFunction(body);
    const std::set<std::string> domainsBefore = usedDomains(before);
    const std::set<std::string> domainsNow = usedDomains(rewriter.model());
    std::erase_if(rewriter.edit().header().opsets, [&](const OpsetImport &opset) {
        return !isStandardDomain(opset.domain) && domainsBefore.contains(opset.domain)
               && !domainsNow.contains(opset.domain);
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
