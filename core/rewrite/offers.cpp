#include "offers.h"

#include "core/model/queries.h"
#include "core/targets/assessment.h"
#include "registry.h"

namespace opmend {
namespace {

/// What a rewrite would put in a node's place. The lesser is offered first.
struct Prospect
{
    Verdict verdict = Verdict::Supported;
    int nodeCount = 0;

    auto operator<=>(const Prospect &) const = default;
};

/// The repeated layers of a model share one, unless the rule has looked beyond what they share.
class DryRuns
{
public:
    explicit DryRuns(const Diagnosis &diagnosis)
        : m_diagnosis(diagnosis)
    {}

    /// Nothing if the rule does not apply.
    std::optional<Prospect> outcome(const Rule &rule, NodeId id)
    {
        const Model &model = m_diagnosis.model;
        if (!rule.concerns(model, model.node(id)))
            return std::nullopt;
        const std::pair key(&rule, kindOf(id));
        if (const auto known = m_shared.find(key); known != m_shared.end())
            return known->second;
        if (!m_rewriter)
            m_rewriter.emplace(model, *m_diagnosis.analysis);
        Prospect prospect;
        const Attempt attempt = m_rewriter->dryRun(id, rule.replace, [&](NodeId added) {
            Subject about = m_rewriter->subject();
            about.node = added;
            if (const ProfilePtr &target = m_diagnosis.criteria.target)
                prospect.verdict = std::max(prospect.verdict, verdictOnForm(about, *target));
            ++prospect.nodeCount;
        });
        const auto result = attempt.hasApplied() ? std::optional(prospect) : std::nullopt;
        if (!attempt.dependsOnSurroundings && model.node(id).subgraphs().empty())
            m_shared[key] = result;
        return result;
    }

private:
    /// A number for each likeness, worked out once for all the rules that ask about a node.
    size_t kindOf(NodeId id)
    {
        const auto [entry, isNew] = m_kindsOfNodes.try_emplace(id);
        if (isNew)
            entry->second = m_kinds.try_emplace(likenessOf(id), m_kinds.size()).first->second;
        return entry->second;
    }

    /// Equal for nodes that a rule cannot tell apart without looking around.
    std::string likenessOf(NodeId id) const
    {
        const Model &model = m_diagnosis.model;
        const Node &node = model.node(id);
        std::string likeness = NodeInference::signature(m_diagnosis.analysis->nodeFacts(model, id));
        likeness += ' ' + std::to_string(model.root(node.graph).index) + ' '
                    + std::to_string(model.calledFunction(node).index);
        for (const ValueId input : node.inputs)
            likeness += storedTensor(model, input) ? '=' : '-';
        for (const ValueId output : node.outputs) {
            likeness += output && model.value(output).isUsed() ? 'u' : '-';
            likeness += output && !model.value(output).outputOf.empty() ? 'o' : '-';
        }
        return likeness;
    }

    const Diagnosis &m_diagnosis;
    std::optional<Rewriter> m_rewriter;
    std::unordered_map<std::string, size_t> m_kinds;
    std::unordered_map<NodeId, size_t> m_kindsOfNodes;
    std::map<std::pair<const Rule *, size_t>, std::optional<Prospect>> m_shared;
};

std::vector<NodeId> nodesWithFindings(const Findings &findings, const Codes &codes)
{
    std::vector<NodeId> nodes;
    for (const Finding &finding : findings) {
        if (finding.node && finding.code.isAmong(codes))
            nodes.push_back(finding.node);
    }
    return nodes;
}

} // namespace

void offerFixes(Diagnosis &diagnosis)
{
    offerFixes(diagnosis, diagnosis.findings);
}

void offerFixes(const Diagnosis &diagnosis, Findings &findings)
{
    DryRuns dryRuns(diagnosis);
    std::map<const Pass *, std::set<NodeId>> helped;
    const auto helps = [&](const Pass &pass, const Finding &finding) {
        if (!pass.helpsAmong)
            return !pass.helps || pass.helps(diagnosis, finding);
        if (!helped.contains(&pass))
            helped[&pass] = pass.helpsAmong(diagnosis, nodesWithFindings(findings, pass.repairs));
        return helped[&pass].contains(finding.node);
    };
    const auto outcome = [&](const Rewrite &rewrite,
                             const Finding &finding) -> std::optional<Prospect> {
        const Pass *pass = rewrite.pass();
        if (!pass)
            return finding.node ? dryRuns.outcome(*rewrite.rule(), finding.node) : std::nullopt;
        if (!helps(*pass, finding))
            return std::nullopt;
        return Prospect{.nodeCount = pass->changesInterface ? INT_MAX : 0};
    };
    for (Finding &finding : findings) {
        std::multimap<Prospect, QString> offers;
        for (const Rewrite &rewrite : offeredRewrites()) {
            if (!finding.code.isAmong(rewrite.repairs()))
                continue;
            if (const auto prospect = outcome(rewrite, finding))
                offers.emplace(*prospect, rewrite.id());
        }
        for (const auto &[prospect, id] : offers)
            finding.fixes += id;
    }
}

std::optional<std::vector<NodeId>> nodesOffering(const std::vector<const Finding *> &findings,
                                                 const Rewrite &rewrite)
{
    std::set<NodeId> nodes;
    for (const Finding *finding : findings) {
        if (finding->fixes.contains(rewrite.id()))
            nodes.insert(finding->node);
    }
    if (nodes.empty())
        return std::nullopt;
    nodes.erase(NodeId());
    return std::vector(nodes.begin(), nodes.end());
}

std::vector<NodeId> nodesFitting(const Diagnosis &diagnosis, const Rule &rule,
                                 std::vector<NodeId> nodes)
{
    DryRuns dryRuns(diagnosis);
    std::erase_if(nodes, [&](NodeId id) { return !dryRuns.outcome(rule, id); });
    return nodes;
}

std::vector<std::pair<const Rule *, std::vector<NodeId>>> rulesFor(const Diagnosis &diagnosis,
                                                                   const std::vector<NodeId> &nodes)
{
    DryRuns dryRuns(diagnosis);
    std::vector<std::pair<const Rule *, std::vector<NodeId>>> found;
    for (const Rewrite &rewrite : offeredRewrites()) {
        const Rule *rule = rewrite.rule();
        if (!rule)
            continue;
        std::vector<NodeId> fitting = nodes;
        std::erase_if(fitting, [&](NodeId id) { return !dryRuns.outcome(*rule, id); });
        if (!fitting.empty())
            found.emplace_back(rule, std::move(fitting));
    }
    return found;
}

} // namespace opmend
