#include "planner.h"

#include "core/analysis/declaredshapes.h"
#include "core/model/queries.h"
#include "core/partition/parts.h"
#include "core/rewrite/opset/modelconversion.h"
#include "dimensions.h"

namespace opmend {
namespace {

/// Compared from the front: invalid, refused as a whole, refused nodes, wrong results, unconfirmed,
/// fallbacks. A step must lower it, which cannot go on for ever.
using Cost = std::array<int, 6>;

Cost costOf(const Diagnosis &diagnosis)
{
    Cost cost{};
    for (const Finding &finding : diagnosis.findings) {
        if (finding.severity() == Severity::Error)
            ++cost[finding.verdict == Verdict::Invalid ? 0 : finding.node ? 2 : 1];
        else if (finding.verdict > Verdict::Supported)
            ++cost[finding.code == Code::WrongResult      ? 3
                   : finding.verdict == Verdict::Fallback ? 5
                                                          : 4];
    }
    return cost;
}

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

    /// Why the last rewrite that was tried on an error did not apply, by the error's message.
    const std::map<QString, QString> &obstacles() const { return m_obstacles; }

private:
    using Group = std::vector<const Finding *>;

    /// How many rewrites may follow one to deal with what it emits.
    static constexpr int lookahead = 3;

    State stateAfter(Edit edit) const
    {
        Diagnosis diagnosis = diagnose(edit.patch.after, m_options.criteria);
        const Cost cost = costOf(diagnosis);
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
        std::set<QString> tried;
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
            for (const auto &group : groupFindings(state.diagnosis.model, open)) {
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
    std::vector<State> attempts(const State &state, const Group &group, std::set<QString> &tried,
                                bool changesInterface, int depth)
    {
        std::vector<State> results;
        for (const Rewrite &rewrite : allRewrites()) {
            const auto nodes = nodesOffering(group, rewrite);
            const bool isLocal = rewrite.rule || rewrite.isLocal;
            if (!nodes || rewrite.changesInterface != changesInterface
                || (!isLocal && depth < lookahead)
                || (rewrite.exactness != Exactness::Exact && !m_options.allowsApproximations)
                || m_options.cancellation.isRequested())
                continue;
            const QString key = QString("%1 %2 %3 %4")
                                    .arg(nodes->size())
                                    .arg(nodes->empty() ? 0 : nodes->back().index)
                                    .arg(rewrite.id, group[0]->message);
            if (!tried.insert(key).second)
                continue;
            if (const Result<Edit> edit =
                    applyRewrite(rewrite, state.diagnosis, *nodes, OnRefusal::Skip))
                results.push_back(followedBy(state, *edit));
            else if (depth == lookahead && rewrite.onModel && !isLocal)
                m_obstacles[group[0]->message] = edit.error().message;
        }
        return results;
    }

    /// The best single step or, failing that, the first that further steps make good.
    std::optional<State> improvement(const State &state, const Group &group,
                                     std::set<QString> &tried, int depth)
    {
        for (const bool changesInterface : {false, true}) {
            if (changesInterface && group[0]->severity() != Severity::Error)
                break;
            std::vector<State> results = attempts(state, group, tried, changesInterface, depth);
            const auto best = std::ranges::min_element(results, {}, &State::cost);
            if (best != results.end() && best->cost < state.cost)
                return std::move(*best);
            for (State &result : depth > 0 ? std::span(results) : std::span<State>()) {
                if (State further = improved(std::move(result), &state.diagnosis.model, depth - 1);
                    further.cost < state.cost)
                    return further;
            }
        }
        return std::nullopt;
    }

    std::optional<State> inBetterOpset(const State &state)
    {
        const auto hasFormTrouble = [](const Finding &finding) {
            return finding.node && finding.source != Finding::Source::Onnx
                   && (finding.severity() == Severity::Error || finding.code == Code::WrongResult)
                   && finding.code != Code::PostProcessing;
        };
        if (std::ranges::none_of(state.diagnosis.findings, hasFormTrouble))
            return std::nullopt;
        std::optional<State> best;
        for (const int64_t opset : acceptedOpsets(state.diagnosis)) {
            if (m_options.cancellation.isRequested())
                break;
            const Result<Edit> edit = convertOpset(state.diagnosis.model, opset);
            std::optional<State> next =
                edit ? std::optional(followedBy(state, *edit)) : std::nullopt;
            const Cost &bar = (best ? *best : state).cost;
            // Only real refusals justify the change, not a few fallbacks less.
            if (next
                && std::ranges::lexicographical_compare(std::span(next->cost).first(4),
                                                        std::span(bar).first(4)))
                best = std::move(next);
        }
        return best ? std::optional(improved(std::move(*best), nullptr, lookahead)) : std::nullopt;
    }

    const FixOptions &m_options;
    std::map<QString, QString> m_obstacles;
};

/// For the errors that remain: why a rewrite failed, and the next best move.
QStringList adviceOn(const Diagnosis &diagnosis, const std::map<QString, QString> &obstacles)
{
    QStringList advice;
    bool refusesNodes = false;
    for (const Finding &finding : diagnosis.findings) {
        if (finding.severity() != Severity::Error)
            continue;
        refusesNodes = refusesNodes || (finding.node && finding.verdict == Verdict::Unsupported);
        if (const auto obstacle = obstacles.find(finding.message); obstacle != obstacles.end())
            advice += obstacle->second;
        QStringList options;
        for (const std::string &name : finding.code == Code::DynamicShape
                                           ? dynamicDimensions(diagnosis.model)
                                           : std::vector<std::string>())
            options += "--dim " + display(name) + "=N";
        if (!options.isEmpty())
            advice += Tr::tr("The target needs sizes for the dynamic dimensions: %1")
                          .arg(options.join(' '));
        if (finding.code == Code::ModelTooLarge)
            advice += Tr::tr("Split the model into parts under 2 GB: opmend split --max-size 2GB");
    }
    const Result<Parts> parts = refusesNodes ? splitForTarget(diagnosis) : failure(QString());
    if (parts && parts->size() == 2 && parts->front().runs == Part::Runs::OnDevice)
        advice += Tr::tr("The rest belongs on the host. End the device part at %1; “opmend split "
                         "--target” writes both parts.")
                      .arg(parts->front().endNodes().join(", "));
    else if (parts)
        advice += Tr::tr("“opmend split --target” moves the refused nodes to the host, in %1 parts "
                         "altogether.")
                      .arg(parts->size());
    advice.removeDuplicates();
    return advice;
}

} // namespace

Edit fixForTarget(const Model &model, const FixOptions &options)
{
    Planner planner(options);
    State state = planner.plan(model);
    state.edit.patch.label = options.criteria.target
                                 ? Tr::tr("Fix for %1").arg(options.criteria.target->name)
                                 : Tr::tr("Repair");
    state.edit.notes += adviceOn(state.diagnosis, planner.obstacles());
    return std::move(state.edit);
}

} // namespace opmend
