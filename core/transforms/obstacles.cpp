#include "obstacles.h"

#include "core/model/queries.h"
#include "core/rewrite/engine/application.h"
#include "core/rewrite/offers.h"
#include "core/rewrite/registry.h"

namespace opmend {
namespace {

/// Only of a rule that names the operator, or decomposes: the others are tried on any node.
QString whyRuleDeclines(const Rule &rule, Rewriter &rewriter, NodeId id)
{
    const Model &model = rewriter.model();
    if (!rule.concerns(model, model.node(id)) || (rule.ops.empty() && rule.id != "decompose"))
        return {};
    const Attempt attempt = rewriter.dryRun(id, rule.replace);
    return attempt.hasFailed() ? declined(rule, model, id, attempt.error).message : QString();
}

QString whyResultIsNoBetter(const Rewrite &rewrite, const Standing &standing, const Finding &fault)
{
    const std::vector<NodeId> nodes = fault.node ? std::vector{fault.node} : std::vector<NodeId>();
    const Result<Edit> edit =
        rewrite.pass() ? rewrite.pass()->run(standing.diagnosis, nodes)
                       : applyRewrite(rewrite, standing.diagnosis, nodes, OnRefusal::Skip);
    if (!edit)
        return edit.error().message;
    if (edit->isEmpty() || !fault.node)
        return {};
    const Standing next = standing.followedBy(*edit);
    for (const Finding &finding : next.diagnosis.findings) {
        if (isRefusal(finding) && finding.node && !standing.model().contains(finding.node)
            && next.model().node(finding.node).op != standing.model().node(fault.node).op)
            return Tr::tr("“%1” would turn %2 into %3, which is refused too. %4")
                .arg(rewrite.title().text(), nodeLabel(standing.model(), fault.node),
                     display(next.model().node(finding.node).op), finding.message);
    }
    return {};
}

} // namespace

QStringList obstaclesTo(const Standing &standing, const FindingGroup &group)
{
    constexpr int mostObstacles = 2;
    Findings offered{*group[0]};
    offerFixes(standing.diagnosis, offered);
    const Finding &fault = offered[0];
    Rewriter rewriter(standing.model(), *standing.diagnosis.analysis);
    QStringList obstacles;
    for (const Rewrite &rewrite : offeredRewrites()) {
        if (rewrite.exactness() != Exactness::Exact || !fault.code.isAmong(rewrite.repairs()))
            continue;
        QString obstacle;
        if (fault.fixes.contains(rewrite.id()))
            obstacle = whyResultIsNoBetter(rewrite, standing, fault);
        else if (rewrite.rule() && fault.node)
            obstacle = whyRuleDeclines(*rewrite.rule(), rewriter, fault.node);
        if (!obstacle.isEmpty())
            obstacles += obstacle;
        if (obstacles.size() == mostObstacles)
            break;
    }
    return obstacles;
}

} // namespace opmend
