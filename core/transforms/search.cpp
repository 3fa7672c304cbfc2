#include "search.h"

#include "core/rewrite/engine/application.h"
#include "core/rewrite/offers.h"
#include "core/rewrite/registry.h"

namespace opmend {
namespace {

/// What functions that a target treats alike have in common, whatever they and their callees are
/// called.
std::set<std::string> operatorsInBody(const Model &model, GraphId body)
{
    std::set<std::string> ops;
    for (const NodeId id : model.nodes(body))
        ops.insert(model.calledFunction(model.node(id)) ? "" : model.node(id).op);
    return ops;
}

/// A rewrite on a group of findings, whose nodes are told by their number and the last of them.
struct Trial
{
    const Rewrite *rewrite = nullptr;
    Finding::Reason reason;
    size_t nodeCount = 0;
    NodeId lastNode;

    bool operator<(const Trial &other) const
    {
        return std::tie(rewrite, reason, nodeCount, lastNode)
               < std::tie(other.rewrite, other.reason, other.nodeCount, other.lastNode);
    }
};

Objections weightOf(const FindingGroup &group)
{
    return Objections().add(*group[0], int(group.size()));
}

/// The nodes that a rewrite has made, and that have the very fault that it was to mend.
std::vector<NodeId> heirsOfFault(const Finding &fault, const Model &before, const Diagnosis &after)
{
    if (!fault.node)
        return {};
    const Node &former = before.node(fault.node);
    std::set<NodeId> heirs;
    for (const Finding &finding : after.findings) {
        if (!finding.node || before.contains(finding.node) || finding.verdict < fault.verdict
            || finding.reason() != fault.reason())
            continue;
        const Node &node = after.model.node(finding.node);
        if (node.op == former.op || after.model.calledFunction(node))
            heirs.insert(finding.node);
    }
    return {heirs.begin(), heirs.end()};
}

/// How often one rewrite may be repeated on what it gives.
int mostRepeats(const Model &model, const Finding &fault)
{
    constexpr int mostHalvings = 6;
    constexpr int mostCallDepth = 100;
    if (fault.node && model.calledFunction(model.node(fault.node)))
        return mostCallDepth;
    return fault.code.isAmong({Code::SizeUnsupported, Code::RankUnsupported}) ? mostHalvings : 0;
}

/// As unpacking quantized ones does.
bool inflatesWeights(const Model &before, const Model &after)
{
    const auto bytesOnlyIn = [](const Model &model, const Model &other) {
        int64_t bytes = 0;
        for (const ValueId id : model.graph(model.mainGraph()).initializers) {
            if (!other.contains(id) || !other.value(id).initializer)
                bytes += model.value(id).initializer->byteCount().value_or(0);
        }
        return bytes;
    };
    constexpr int64_t littleBytes = 4096;
    return bytesOnlyIn(after, before) > 2 * bytesOnlyIn(before, after) + littleBytes;
}

class Search
{
public:
    explicit Search(const SearchOptions &options)
        : m_options(options)
    {}

    /// How many rewrites may follow one to deal with what it emits.
    static constexpr int lookahead = 3;

    /// The step whose consequences are being dealt with.
    struct Cause
    {
        const Model &before;
        const FindingGroup &group;
    };

    Standing improved(Standing standing, const Cause *cause, int depth)
    {
        std::set<Trial> tried;
        for (bool hasProgressed = true; hasProgressed && !m_options.cancellation.isRequested();) {
            hasProgressed = false;
            const Findings open = openFindings(standing.diagnosis, cause);
            for (const FindingGroup &group : groupByReason(standing.model(), open)) {
                if (auto better = improvement(standing, group, tried, depth)) {
                    standing = std::move(*better);
                    hasProgressed = true;
                    break;
                }
                // The step has brought as much as it has mended, and that stays.
                if (cause && weightOf(group) >= weightOf(cause->group))
                    return standing;
            }
        }
        return standing;
    }

private:
    struct Outcome
    {
        Standing standing;
        /// The fault is still there, so further steps would only go round it.
        bool isFutile = false;
        size_t nodeCount = 0;
        Exactness exactness = Exactness::Exact;
        bool inflatesWeights = false;
    };

    /// With their offers, the worst first. Lesser consequences of a step can wait until it is kept.
    Findings openFindings(const Diagnosis &diagnosis, const Cause *cause) const
    {
        const auto isOpen = [&](const Finding &each) {
            if (m_options.leavesAlone(diagnosis.model, each))
                return false;
            return !cause
                   || (each.node && !cause->before.contains(each.node)
                       && (isRefusal(each) || weightOf({&each}) >= weightOf({cause->group[0]})));
        };
        Findings open;
        std::ranges::copy_if(diagnosis.findings, std::back_inserter(open), isOpen);
        offerFixes(diagnosis, open);
        std::ranges::stable_sort(open, {}, [](const Finding &finding) {
            return std::pair(-int(finding.verdict), bool(finding.node));
        });
        return open;
    }

    std::vector<NodeId> refusedNodesOf(const Rule &rule, const Diagnosis &diagnosis) const
    {
        std::set<NodeId> nodes;
        for (const Finding &finding : diagnosis.findings) {
            if (finding.node && isRefusal(finding)
                && !m_options.leavesAlone(diagnosis.model, finding)
                && rule.concerns(diagnosis.model, diagnosis.model.node(finding.node)))
                nodes.insert(finding.node);
        }
        return {nodes.begin(), nodes.end()};
    }

    bool isAllowed(const Rewrite &rewrite, int depth) const
    {
        return (rewrite.exactness() == Exactness::Exact || m_options.allowsApproximations)
               && !m_options.leftOut.contains(rewrite.id())
               && (rewrite.isLocal() || depth == lookahead)
               && !m_options.cancellation.isRequested();
    }

    static std::optional<Outcome> attempt(const Standing &standing, const FindingGroup &group,
                                          const Rewrite &rewrite, std::vector<NodeId> nodes)
    {
        const Finding &fault = *group[0];
        std::optional<Outcome> outcome;
        for (int repeats = mostRepeats(standing.model(), fault); repeats >= 0; --repeats) {
            const Standing &current = outcome ? outcome->standing : standing;
            const Result<Edit> edit =
                applyRewrite(rewrite, current.diagnosis, nodes, OnRefusal::Skip);
            if (!edit)
                break;
            Standing next = current.followedBy(*edit);
            nodes = heirsOfFault(fault, standing.model(), next.diagnosis);
            const size_t nodeCount = next.model().allNodes().size();
            const bool inflates = inflatesWeights(standing.model(), next.model());
            outcome = {std::move(next), nodes.size() >= group.size(), nodeCount,
                       rewrite.exactness(), inflates};
            if (nodes.empty() || !rewrite.isLocal())
                break;
        }
        return outcome;
    }

    /// Of the rewrites that a group offers and that have not been tried; the most promising first.
    std::vector<Outcome> attempts(const Standing &standing, const FindingGroup &group,
                                  std::set<Trial> &tried, bool changesInterface, int depth)
    {
        // A doubt or a fallback is not worth a graph that nobody can read.
        // A fused attention is: on the host it cuts the model at every layer, and few have a
        // plugin.
        const bool isFused = group[0]->node && group[0]->verdict != Verdict::Unknown
                             && !isStandardDomain(standing.model().node(group[0]->node).domain);
        const size_t mostNodesForWarning = isFused ? 200 : 40;
        const size_t mostNodes = isRefusal(*group[0]) ? SIZE_MAX
                                                      : standing.model().allNodes().size()
                                                            + mostNodesForWarning * group.size();
        std::vector<Outcome> outcomes;
        for (const Rewrite &rewrite : offeredRewrites()) {
            auto nodes = nodesOffering(group, rewrite);
            if (!nodes || rewrite.changesInterface() != changesInterface
                || !isAllowed(rewrite, depth))
                continue;
            if (rewrite.rule() && rewrite.rule()->isJoint && isRefusal(*group[0]))
                nodes = refusedNodesOf(*rewrite.rule(), standing.diagnosis);
            const Trial trial{&rewrite, group[0]->reason(), nodes->size(),
                              nodes->empty() ? NodeId() : nodes->back()};
            if (!tried.insert(trial).second)
                continue;
            ++m_attemptCount;
            if (auto outcome = attempt(standing, group, rewrite, *nodes);
                outcome && outcome->nodeCount <= mostNodes)
                outcomes.push_back(std::move(*outcome));
        }
        std::ranges::stable_sort(outcomes, {}, [](const Outcome &each) {
            return std::tuple(each.exactness, each.standing.objections, each.inflatesWeights,
                              each.nodeCount);
        });
        return outcomes;
    }

    /// The best single step or, failing that, the first that further steps make good.
    std::optional<Standing> improvement(const Standing &standing, const FindingGroup &group,
                                        std::set<Trial> &tried, int depth)
    {
        for (const bool changesInterface : {false, true}) {
            if (changesInterface && group[0]->severity() != Severity::Error)
                break;
            std::vector<Outcome> outcomes =
                attempts(standing, group, tried, changesInterface, depth);
            for (Outcome &outcome : outcomes) {
                if (outcome.standing.improvesOn(standing))
                    return std::move(outcome.standing);
            }
            if (auto further =
                    depth > 0 ? madeGood(standing, group, outcomes, depth - 1) : std::nullopt)
                return further;
        }
        return std::nullopt;
    }

    std::optional<Standing> madeGood(const Standing &standing, const FindingGroup &group,
                                     std::vector<Outcome> &outcomes, int depth)
    {
        const Cause cause{standing.model(), group};
        int &patience = isRefusal(*group[0]) ? m_patienceForRefusals : m_patienceForWarnings;
        for (Outcome &outcome : outcomes) {
            if (outcome.isFutile || patience <= 0)
                continue;
            const int attemptsBefore = m_attemptCount;
            const int patienceBefore = patience;
            Standing further = improved(std::move(outcome.standing), &cause, depth);
            if (further.improvesOn(standing))
                return further;
            patience = patienceBefore - (m_attemptCount - attemptsBefore);
        }
        return std::nullopt;
    }

    const SearchOptions &m_options;
    int m_attemptCount = 0;
    /// How many more attempts looking ahead may waste. Each costs a diagnosis of the whole model,
    /// and a node that nothing can mend would take thousands.
    int m_patienceForRefusals = 400;
    int m_patienceForWarnings = 100;
};

} // namespace

Standing withOffersTaken(Standing standing, const SearchOptions &options)
{
    return Search(options).improved(std::move(standing), nullptr, Search::lookahead);
}

/// Each group costs a diagnosis of the whole model, and each layer may have a function of its own.
/// So all calls are one group and, in case that fails, the calls of like functions another.
std::vector<FindingGroup> groupByReason(const Model &model, const Findings &findings)
{
    std::vector<FindingGroup> groups;
    std::map<std::tuple<Finding::Reason, bool, std::set<std::string>>, size_t> positions;
    for (const Finding &finding : findings) {
        const GraphId body =
            finding.node ? model.calledFunction(model.node(finding.node)) : GraphId();
        const auto addTo = [&](std::set<std::string> ops) {
            const auto [entry, isNew] = positions.try_emplace(
                {finding.reason(), bool(body), std::move(ops)}, groups.size());
            if (isNew)
                groups.emplace_back();
            groups[entry->second].push_back(&finding);
        };
        if (body) {
            addTo({});
            addTo(operatorsInBody(model, body));
        } else {
            addTo({finding.node ? model.node(finding.node).op : std::string()});
        }
    }
    return groups;
}

} // namespace opmend
