#include "forcedruns.h"

#include "core/model/queries.h"
#include "forcing.h"

namespace opmend {
namespace {

/// Graphs of the edited model.
using Graphs = std::vector<GraphId>;

class ForcedRuns
{
public:
    ForcedRuns(const ModelPair &pair, RunnerPair &runners, Evidence &evidence)
        : m_pair(pair)
        , m_runners(runners)
        , m_evidence(evidence)
    {}

    /// `forced` has brought the runs as far as they are.
    std::optional<Verification> goDeeper(const Graphs &forced)
    {
        const Model &edited = m_pair.edited;
        // The two branches of one If cannot be forced at once.
        std::map<std::pair<bool, bool>, Graphs> batches;
        for (const GraphId graph : m_pair.changes.graphs) {
            const GraphId former = m_pair.changes.originalGraphs.at(graph);
            if (!canBeForced(edited, graph) || !canBeForced(m_pair.original, former)
                || isDone(graph))
                continue;
            const GraphId parent = edited.parent(graph);
            const bool isAtHand = m_evidence.reached.contains(parent)
                                  && (isDone(parent) || !canBeForced(edited, parent)
                                      || std::ranges::count(forced, parent) > 0);
            if (!isAtHand || !m_tried.insert(graph).second)
                continue;
            const bool isElse =
                edited.node(edited.graph(graph).owner).attributeOr("else_branch", GraphId())
                == graph;
            batches[{m_pair.analysis.untakenBranches.contains(former), isElse}].push_back(graph);
        }
        for (const auto &[key, graphs] : batches) {
            if (std::optional<Verification> failure = force(forced, graphs, !key.first))
                return failure;
        }
        return std::nullopt;
    }

private:
    /// Inputs that only just enter a branch are all of one kind, so an edit's branch must see the
    /// others too. Another model's need only agree where it is taken.
    bool isDone(GraphId graph) const
    {
        using enum Trial::Values;
        const auto reached = m_evidence.reached.find(graph);
        if (reached == m_evidence.reached.end() || !m_pair.options.sharesHistory)
            return reached != m_evidence.reached.end();
        const auto &tried = m_evidence.reached.at(m_pair.edited.mainGraph());
        return std::ranges::all_of(std::array{Ordinary, Ties, Large}, [&](Trial::Values values) {
            return reached->second.contains(values) || !tried.contains(values);
        });
    }

    /// All at once, or in halves if the original does not run so. A difference in a branch that no
    /// input can take is no fault, and only leaves it unproved.
    std::optional<Verification> force(const Graphs &outer, const Graphs &graphs, bool matters)
    {
        if (graphs.empty() || m_loadsLeft-- <= 0 || m_pair.options.cancellation.isRequested())
            return std::nullopt;
        Graphs all = outer;
        all.insert(all.end(), graphs.begin(), graphs.end());
        Evidence evidence = m_evidence;
        PairedOutcome outcome = runForced(all, evidence);
        if (!outcome.verdict) {
            evidence.hasInformativeOutput = m_evidence.hasInformativeOutput;
            evidence.hasRandomOutput = m_evidence.hasRandomOutput;
            evidence.forcedGraphs += int(std::ranges::count_if(
                graphs, [&](GraphId graph) { return evidence.reached.contains(graph); }));
            m_evidence = std::move(evidence);
            return goDeeper(all);
        }
        if (graphs.size() > 1) {
            const auto middle = graphs.begin() + std::ssize(graphs) / 2;
            const std::optional<Verification> failure =
                force(outer, {graphs.begin(), middle}, matters);
            return failure ? failure : force(outer, {middle, graphs.end()}, matters);
        }
        if (!matters || !outcome.hasOriginalRun
            || outcome.verdict->status != Verification::Status::Failed)
            return std::nullopt;
        outcome.verdict->reason +=
            ' ' + Tr::tr("%1 was run by force.").arg(graphLabel(m_pair.edited, graphs.front()));
        return outcome.verdict;
    }

    PairedOutcome runForced(const Graphs &graphs, Evidence &evidence)
    {
        Graphs formers;
        for (const GraphId graph : graphs)
            formers.push_back(m_pair.changes.originalGraphs.at(graph));
        ModelPair forced = m_pair;
        forced.smallestSizes = m_pair.analysis.smallestSizes;
        forced.original = withForced(m_pair.original, formers);
        forced.edited = withForced(m_pair.edited, graphs);
        if (m_pair.options.comparesInside())
            endAtOwners(forced, graphs);

        const InputOptions &given = m_pair.options.inputs;
        const PairedOutcome outcome = runSideBySide(forced, given, m_runners, evidence);
        // What the user gave was meant for the other branch.
        const bool isMadeUp = given.tensors.empty() && given.shapes.empty() && given.dims.empty();
        return outcome.hasOriginalRun || isMadeUp ? outcome
                                                  : runSideBySide(forced, {}, m_runners, evidence);
    }

    void endAtOwners(ModelPair &forced, const Graphs &graphs) const
    {
        const Model &edited = m_pair.edited;
        std::vector<NodeId> owners;
        std::vector<NodeId> formerOwners;
        std::set<ValueId> outputs;
        for (const GraphId graph : graphs) {
            const NodeId owner =
                enclosingNode(edited, edited.graph(graph).owner, edited.mainGraph());
            const NodeId former = m_pair.changes.originalNodes.at(owner);
            const auto isPaired = [&](ValueId id) {
                return !id || m_pair.changes.originalValues.at(id);
            };
            if (!former || !std::ranges::all_of(edited.node(owner).outputs, isPaired))
                return;
            owners.push_back(owner);
            formerOwners.push_back(former);
            outputs.insert(edited.node(owner).outputs.begin(), edited.node(owner).outputs.end());
        }
        outputs.erase(ValueId());
        forced.original = endingAt(forced.original, formerOwners, {outputs.begin(), outputs.end()});
        forced.edited = endingAt(forced.edited, owners, {outputs.begin(), outputs.end()});
    }

    const ModelPair &m_pair;
    RunnerPair &m_runners;
    Evidence &m_evidence;
    std::set<GraphId> m_tried;
    int m_loadsLeft = 48;
};

} // namespace

std::optional<Verification> runUnreached(const ModelPair &pair, RunnerPair &runners,
                                         Evidence &evidence)
{
    return ForcedRuns(pair, runners, evidence).goDeeper({});
}

} // namespace opmend
