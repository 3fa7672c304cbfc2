#include "planner.h"

#include "advice.h"
#include "core/rewrite/engine/application.h"
#include "core/rewrite/offers.h"
#include "core/rewrite/opset/modelconversion.h"
#include "core/rewrite/registry.h"
#include "core/rewrite/rules/legalize/versions.h"
#include "dimensions.h"
#include "plainpools.h"

namespace opmend {
namespace {

/// What a target holds against a model, the worst first. A step must lower it, which cannot go on
/// for ever.
struct Cost
{
    int invalid = 0;
    int refusalsOfModel = 0;
    int refusedNodes = 0;
    int wrongResults = 0;
    int unconfirmed = 0;
    int fallbacks = 0;

    auto operator<=>(const Cost &) const = default;

    Cost onlyRefusals() const { return {invalid, refusalsOfModel, refusedNodes, wrongResults}; }

    void add(const Finding &finding)
    {
        if (finding.verdict <= Verdict::Supported)
            return;
        if (finding.verdict == Verdict::Invalid)
            ++invalid;
        else if (finding.verdict == Verdict::Unsupported)
            ++(finding.node ? refusedNodes : refusalsOfModel);
        else if (finding.code == Code::WrongResult)
            ++wrongResults;
        else
            ++(finding.verdict == Verdict::Fallback ? fallbacks : unconfirmed);
    }
};

using FindingGroup = std::vector<const Finding *>;

/// What functions that a target treats alike have in common, whatever they and their callees are
/// called.
std::set<std::string> operatorsInBody(const Model &model, GraphId body)
{
    std::set<std::string> ops;
    for (const NodeId id : model.nodes(body))
        ops.insert(model.calledFunction(model.node(id)) ? "" : model.node(id).op);
    return ops;
}

/// Those with one reason on one operator, which one rewrite should mend together. Each group costs
/// a diagnosis of the whole model, and each layer may have a function of its own. So all calls are
/// one group and, in case that fails, the calls of like functions another.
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

struct State
{
    Edit edit;
    Diagnosis diagnosis;
    Cost cost;
};

/// Tries what the findings offer, and keeps what the target's profile then likes better.
class Planner
{
public:
    explicit Planner(const FixOptions &options)
        : m_options(options)
    {}

    State plan(const Model &model)
    {
        State state = improved(stateAfter(Edit::none(model)), nullptr, lookahead);
        // Forms differ between opsets, so one that the target accepts may suit it better.
        while (const auto better = inBetterOpset(state))
            state = *better;
        return state;
    }

    const Obstacles &obstacles() const { return m_obstacles; }

private:
    /// How many rewrites may follow one to deal with what it emits.
    static constexpr int lookahead = 3;

    State stateAfter(Edit edit) const
    {
        Diagnosis diagnosis = diagnose(edit.patch.after, m_options.criteria);
        Cost cost;
        for (const Finding &finding : diagnosis.findings)
            cost.add(finding);
        return {std::move(edit), std::move(diagnosis), cost};
    }

    State followedBy(const State &state, const Edit &next) const
    {
        Edit total = state.edit;
        total.append(next);
        return stateAfter(std::move(total));
    }

    /// With `since`, only nodes that it lacks are looked at.
    State improved(State state, const Model *since, int depth)
    {
        std::set<Trial> tried;
        for (bool hasProgressed = true; hasProgressed && !m_options.cancellation.isRequested();) {
            hasProgressed = false;
            offerFixes(state.diagnosis);
            Findings open = state.diagnosis.findings;
            std::erase_if(open, [&](const Finding &finding) {
                return finding.fixes.isEmpty()
                       || (since && (!finding.node || since->contains(finding.node)));
            });
            std::ranges::stable_sort(open, {}, [](const Finding &finding) {
                return std::pair(-int(finding.verdict), bool(finding.node));
            });
            for (const auto &group : groupByReason(state.diagnosis.model, open)) {
                if (auto better = improvement(state, group, tried, depth)) {
                    state = std::move(*better);
                    hasProgressed = true;
                    break;
                }
            }
        }
        return state;
    }

    /// The results of the rewrites that a group of findings offers and that have not been tried.
    std::vector<State> attempts(const State &state, const FindingGroup &group,
                                std::set<Trial> &tried, bool changesInterface, int depth)
    {
        std::vector<State> results;
        for (const Rewrite &rewrite : offeredRewrites()) {
            const auto nodes = nodesOffering(group, rewrite);
            const bool isForbidden =
                rewrite.exactness() != Exactness::Exact && !m_options.allowsApproximations;
            if (nodes && isForbidden && depth == lookahead)
                m_obstacles.try_emplace(
                    group[0]->reason(),
                    Tr::tr("“%1” needs --approximate.").arg(rewrite.title().text()));
            if (!nodes || rewrite.changesInterface() != changesInterface
                || (!rewrite.isLocal() && depth < lookahead) || isForbidden
                || m_options.cancellation.isRequested())
                continue;
            const Trial trial{&rewrite, group[0]->reason(), nodes->size(),
                              nodes->empty() ? NodeId() : nodes->back()};
            if (!tried.insert(trial).second)
                continue;
            if (const Result<Edit> edit =
                    applyRewrite(rewrite, state.diagnosis, *nodes, OnRefusal::Skip))
                results.push_back(followedBy(state, *edit));
            else if (depth == lookahead && !rewrite.isLocal())
                m_obstacles[group[0]->reason()] = edit.error().message;
        }
        return results;
    }

    /// The best single step or, failing that, the first that further steps make good.
    std::optional<State> improvement(const State &state, const FindingGroup &group,
                                     std::set<Trial> &tried, int depth)
    {
        for (const bool changesInterface : {false, true}) {
            if (changesInterface && group[0]->severity() != Severity::Error)
                break;
            std::vector<State> results = attempts(state, group, tried, changesInterface, depth);
            const auto best = std::ranges::min_element(results, {}, &State::cost);
            if (best != results.end() && best->cost < state.cost)
                return std::move(*best);
            if (depth == 0)
                continue;
            for (State &result : results) {
                if (State further = improved(std::move(result), &state.diagnosis.model, depth - 1);
                    further.cost < state.cost)
                    return further;
            }
        }
        return std::nullopt;
    }

    std::optional<State> inBetterOpset(const State &state)
    {
        // The standard opset says nothing of the operators of other domains.
        const auto hasFormTrouble = [&model = state.diagnosis.model](const Finding &finding) {
            return finding.node && finding.source != Finding::Source::Onnx
                   && isStandardDomain(model.node(finding.node).domain)
                   && (finding.severity() == Severity::Error || finding.code == Code::WrongResult)
                   && finding.code != Code::PostProcessing;
        };
        if (std::ranges::none_of(state.diagnosis.findings, hasFormTrouble))
            return std::nullopt;
        std::optional<State> best;
        for (const int64_t opset : acceptedOpsets(state.diagnosis)) {
            if (m_options.cancellation.isRequested()
                || (best && best->cost.onlyRefusals() == Cost()))
                break;
            const Result<Edit> edit = convertOpset(state.diagnosis.model, opset);
            if (!edit)
                continue;
            State next = followedBy(state, *edit);
            // Only real refusals justify the change, not a few fallbacks less.
            if (next.cost.onlyRefusals() < (best ? *best : state).cost.onlyRefusals())
                best = std::move(next);
        }
        return best ? std::optional(improved(std::move(*best), nullptr, lookahead)) : std::nullopt;
    }

    const FixOptions &m_options;
    Obstacles m_obstacles;
};

} // namespace

Edit fixForTarget(const Model &model, const FixOptions &options)
{
    Planner planner(options);
    State state = planner.plan(model);
    state.edit.patch.label = options.criteria.target
                                 ? Tr::tr("Fix for %1").arg(options.criteria.target->name)
                                 : Tr::tr("Repair");
    state.edit.notes += adviceOn(state.diagnosis, planner.obstacles());
    return withPlainPools(std::move(state.edit));
}

} // namespace opmend
