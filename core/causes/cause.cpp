#include "cause.h"

namespace opmend {

Verdict Cause::verdict() const
{
    Verdict worst = Verdict::Folded;
    for (const FindingList *list : {&findings, &consequences}) {
        for (const Finding *finding : *list)
            worst = std::max(worst, finding->verdict);
    }
    return worst;
}

int Cause::errorCount() const
{
    return int(std::ranges::count(findings, Severity::Error, &Finding::severity)
               + std::ranges::count(consequences, Severity::Error, &Finding::severity));
}

int Cause::placeCount() const
{
    std::set<Place> places;
    for (const Finding *finding : findings)
        places.insert(placeOf(*finding));
    return int(places.size());
}

QString Cause::kindId() const
{
    constexpr std::array ids{"sizes", "switch",      "constants", "post-processing",
                             "fault", "unconfirmed", "fallbacks"};
    return ids[size_t(kind)];
}

QString Explanation::headline() const
{
    const auto count =
        std::ranges::count_if(causes, [](const Cause &cause) { return cause.errorCount() > 0; });
    if (count == 0)
        return {};
    return Tr::tr("%n cause(s) behind %1", nullptr, int(count))
        .arg(Tr::tr("%n error(s)", nullptr, diagnosis->errorCount()));
}

QString Explanation::summary() const
{
    const Criteria &criteria = diagnosis->criteria;
    if (diagnosis->errorCount() == 0 || criteria.measurement)
        return diagnosis->summaryWithBasis();
    const bool isPredicted =
        criteria.target && std::ranges::none_of(diagnosis->findings, &Finding::isMeasured);
    return (criteria.target ? criteria.target->name : "ONNX") + ": " + headline()
           + (isPredicted ? " (" + basisTitle(false) + ')' : QString());
}

std::set<NodeId> Explanation::mutedNodes() const
{
    std::map<NodeId, Verdict> following;
    for (const Cause &cause : causes) {
        for (const Finding *finding : cause.consequences)
            following[finding->node] = std::max(following[finding->node], finding->verdict);
    }
    following.erase(NodeId());
    for (const Cause &cause : causes) {
        for (const Finding *finding : cause.findings) {
            if (const auto found = following.find(finding->node);
                found != following.end() && finding->verdict >= found->second)
                following.erase(found);
        }
    }
    std::set<NodeId> nodes;
    for (const auto &[id, verdict] : following) {
        if (verdict >= diagnosis->shownVerdicts.at(id))
            nodes.insert(id);
    }
    return nodes;
}

Place placeOf(const Finding &finding)
{
    return {finding.node, finding.node ? ValueId() : finding.value};
}

QString sentenceOn(const Finding &finding)
{
    const bool isExplained =
        finding.source == Finding::Source::Log && finding.code != Code::LogError;
    return isExplained ? finding.message : finding.fullMessage();
}

QString operatorCountsText(const Model &model, const FindingList &findings, int most)
{
    std::map<std::string, std::set<NodeId>> nodes;
    for (const Finding *finding : findings) {
        if (finding->node)
            nodes[model.node(finding->node).op].insert(finding->node);
    }
    std::vector<std::pair<size_t, QString>> counts;
    counts.reserve(nodes.size());
    for (const auto &[op, ids] : nodes)
        counts.emplace_back(ids.size(), display(op));
    std::ranges::stable_sort(counts, std::greater(), &std::pair<size_t, QString>::first);
    QStringList parts;
    for (const auto &[count, op] : counts) {
        if (parts.size() == most)
            return parts.join(", ") + ", …";
        parts += count == 1 ? op : QString("%L1 × ").arg(count) + op;
    }
    return parts.join(", ");
}

} // namespace opmend
