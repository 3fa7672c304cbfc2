#include "assessment.h"

#include "core/model/queries.h"
#include "patternmarks.h"

#include <utility>

namespace opmend {
namespace {

class Assessor
{
public:
    Assessor(const Model &model, const Analysis &analysis, const Profile &profile,
             const Supposition &supposition)
        : m_model(model)
        , m_analysis(analysis)
        , m_profile(profile)
        , m_supposition(supposition)
        , m_folded(model.nodeMap(false))
        , m_result{model.nodeMap(Verdict::Supported)}
    {}

    Assessment run() &&
    {
        const std::vector<GraphId> graphs = importedGraphs();
        for (const GraphId graph : graphs) {
            for (const NodeId id : runningOrder(m_model, graph).nodes)
                m_folded[id] = m_folded.at(m_model.graph(graph).owner) || isFolded(id);
        }
        const auto marks = markPatterns(m_profile.patterns, subject());
        for (const GraphId graph : graphs) {
            for (const NodeId id : m_model.nodes(graph))
                m_result.verdicts[id] = judge(id, marks.at(id));
        }
        // What concerns the whole is listed first, but may depend on the nodes' verdicts.
        const Findings onNodes = std::exchange(m_result.findings, {});
        checkModel();
        m_result.findings.insert(m_result.findings.end(), onNodes.begin(), onNodes.end());
        return std::move(m_result);
    }

private:
    Subject subject(NodeId node = {}, ValueId tensor = {}) const
    {
        return {.model = m_model,
                .analysis = m_analysis,
                .folded = m_folded,
                .node = node,
                .tensor = tensor,
                .supposedOpset = m_supposition.opset,
                .beforeWrapping = m_supposition.beforeWrapping};
    }

    GraphId inlinedBody(const Node &node) const
    {
        return m_profile.inlinesFunctions ? m_model.calledFunction(node) : GraphId();
    }

    /// Outer graphs first. A function that nothing calls is no concern of a toolchain.
    std::vector<GraphId> importedGraphs() const
    {
        std::vector<GraphId> graphs{m_model.mainGraph()};
        std::set<GraphId> functions;
        for (size_t i = 0; i < graphs.size(); ++i) {
            for (const NodeId id : m_model.nodes(graphs[i])) {
                std::ranges::copy(m_model.node(id).subgraphs(), std::back_inserter(graphs));
                if (const GraphId body = inlinedBody(m_model.node(id));
                    body && functions.insert(body).second)
                    graphs.push_back(body);
            }
        }
        return graphs;
    }

    bool isFolded(NodeId id) const
    {
        const Node &node = m_model.node(id);
        if (node.is("Constant"))
            return true;
        const Subject about = subject(id);
        const bool isRefused = m_profile.entryFor(node).verdict == Verdict::Unsupported;
        if (m_profile.folds == Profile::Folds::Nothing || !node.output(0)
            || (isRefused && !m_profile.foldsRefused))
            return false;
        const bool readsShape =
            m_profile.folds == Profile::Folds::Shapes && (node.is("Shape") || node.is("Size"));
        const bool isComputable =
            std::ranges::all_of(valuesRead(m_model, id),
                                [&](ValueId read) { return about.isConstant(read); })
                ? !node.op.starts_with("Random") && isStandardDomain(node.domain)
                : readsShape && m_analysis.fact(node.output(0)).isNumeric();
        return isComputable && !m_profile.neverFolds.holds(about);
    }

    void checkModel()
    {
        const Graph &main = m_model.graph(m_model.mainGraph());
        Subject whole = subject();
        // A refused node may well run on the device once it is mended.
        whole.deviceNodes =
            std::ranges::count_if(m_model.nodes(m_model.mainGraph()), [&](NodeId id) {
                return m_result.verdicts.at(id) != Verdict::Folded
                       && m_result.verdicts.at(id) != Verdict::Fallback;
            });
        check(m_profile.modelRules, whole);
        for (const Declaration &input : requiredInputs(m_model))
            check(m_profile.inputRules, subject({}, input.value));
        for (const Declaration &output : main.outputs)
            check(m_profile.outputRules, subject({}, output.value));
        for (const ValueId id : main.initializers)
            check(m_profile.initializerRules, subject({}, id));
    }

    Verdict judge(NodeId id, const PatternMark &mark)
    {
        const Node &node = m_model.node(id);
        const OperatorEntry &entry = m_profile.entryFor(node);
        if (m_folded.at(id))
            return entry.verdict == Verdict::Folded
                       ? check(entry.rules, subject(id), Verdict::Folded)
                       : Verdict::Folded;
        if (inlinedBody(node))
            return Verdict::Supported;

        const Ruling &ruling = mark.ruling ? static_cast<const Ruling &>(*mark.ruling) : entry;
        const Verdict verdict = isExempt(subject(id), ruling) ? Verdict::Supported : ruling.verdict;
        if (verdict > Verdict::Supported)
            report(ruling, subject(id)).origin = mark.origin;
        if (verdict == Verdict::Unsupported)
            return verdict;
        return check(entry.rules, subject(id), check(m_profile.nodeRules, subject(id), verdict));
    }

    bool isExempt(const Subject &about, const Ruling &ruling) const
    {
        return about.node && ruling.verdict > Verdict::Supported
               && m_profile.entryFor(m_model.node(about.node)).exempts(about, ruling);
    }

    Verdict check(const std::vector<TargetRule> &rules, Subject about,
                  Verdict verdict = Verdict::Supported)
    {
        const TargetRule *undecided = nullptr;
        for (const TargetRule &rule : rules) {
            about.isFallback = about.isFallback || verdict == Verdict::Fallback;
            const Datum applies = rule.when.evaluate(about).truth();
            if (applies.is(false) || applies.as<Datum::Absent>())
                continue;
            const Datum holds = rule.require.evaluate(about).truth();
            if (holds.is(true) || holds.as<Datum::Absent>() || isExempt(about, rule))
                continue;
            if (applies.is(true) && holds.is(false)) {
                explain(report(rule, about), rule, about);
                verdict = std::max(verdict, rule.verdict);
            } else if (!undecided && rule.verdict > verdict) {
                undecided = &rule;
            }
        }
        if (!undecided || verdict >= std::min(Verdict::Unknown, undecided->verdict))
            return verdict;
        const QString why =
            Tr::tr("Opmend knows too little of this tensor or node to check a rule: %1");
        report({Verdict::Unknown,
                {},
                Code::RuleUndecided,
                why.arg(undecided->why),
                undecided->citation,
                undecided->place},
               about);
        return Verdict::Unknown;
    }

    Finding &report(const Ruling &ruling, const Subject &about)
    {
        m_result.findings.push_back({.verdict = ruling.verdict,
                                     .code = ruling.code,
                                     .message = ruling.why,
                                     .node = about.node,
                                     .value = about.tensor,
                                     .source = Finding::Source::Target,
                                     .target = m_profile.id,
                                     .citation = ruling.citation,
                                     .ruling = ruling.place});
        return m_result.findings.back();
    }

    void explain(Finding &finding, const TargetRule &rule, const Subject &about)
    {
        Condition::Evidence evidence;
        rule.require.evaluate(about, &evidence);
        evidence.readings.removeDuplicates();
        if (evidence.tensor && !about.tensor) {
            finding.value = evidence.tensor;
            finding.origin = foldingObstacle(evidence.tensor);
            const QString name = display(m_model.value(evidence.tensor).name);
            finding.evidence = finding.origin
                                   ? Tr::tr("“%1” is not a constant: folding stops at %2.")
                                         .arg(name, nodeLabel(m_model, finding.origin))
                                   : Tr::tr("“%1” is a graph input.").arg(name);
        } else if (!evidence.readings.isEmpty()) {
            finding.evidence = Tr::tr("Here %1.").arg(evidence.readings.join(", "));
        }
    }

    /// The earliest node on the way to `value` that this target does not fold. Many values share
    /// one way, so it is walked only once.
    NodeId foldingObstacle(ValueId value)
    {
        std::vector<NodeId> way;
        NodeId obstacle;
        while (value && m_model.value(value).producer) {
            const NodeId producer = m_model.value(value).producer;
            // An entry that is still its own node ends a cycle.
            const auto [known, isNew] = m_obstacles.try_emplace(producer, producer);
            obstacle = known->second;
            if (!isNew)
                break;
            way.push_back(producer);
            value = leastConstantRead(producer);
        }
        for (const NodeId id : way)
            m_obstacles[id] = obstacle;
        return obstacle;
    }

    /// Empty if the node itself is what keeps its results from being folded.
    ValueId leastConstantRead(NodeId id) const
    {
        if (m_model.node(id).is("Shape") || m_model.node(id).is("Size"))
            return {};
        ValueId least;
        for (const ValueId read : valuesRead(m_model, id)) {
            if (!subject().isConstant(read)
                && (!least || m_analysis.constness(read) > m_analysis.constness(least)))
                least = read;
        }
        return least;
    }

    const Model &m_model;
    const Analysis &m_analysis;
    const Profile &m_profile;
    Supposition m_supposition;
    IdMap<NodeId, bool> m_folded;
    std::unordered_map<NodeId, NodeId> m_obstacles;
    Assessment m_result;
};

} // namespace

Assessment assess(const Model &model, const Analysis &analysis, const Profile &profile,
                  const Supposition &supposition)
{
    return Assessor(model, analysis, profile, supposition).run();
}

Verdict verdictOnForm(const Subject &about, const Profile &profile)
{
    const OperatorEntry &entry = profile.entryFor(about.model.node(about.node));
    Verdict verdict = entry.exempts(about, entry) ? Verdict::Supported : entry.verdict;
    for (const auto *rules : {&profile.nodeRules, &entry.rules}) {
        for (const TargetRule &rule : *rules) {
            if (rule.verdict > verdict && rule.isBrokenBy(about) && !entry.exempts(about, rule))
                verdict = rule.verdict;
        }
    }
    return verdict;
}

int devicePartitions(const Model &model, const IdMap<NodeId, Verdict> &verdicts)
{
    // Each node runs in the earliest turn that its inputs allow; the device has the even turns.
    auto turns = model.nodeMap(0);
    std::set<int> deviceTurns;
    for (const NodeId id : runningOrder(model, model.mainGraph()).nodes) {
        int &turn = turns[id];
        for (const ValueId read : valuesRead(model, id))
            turn = std::max(turn, turns.at(model.value(read).producer));
        const Verdict verdict = verdicts.at(id);
        const bool isOnHost = verdict == Verdict::Fallback || verdict >= Verdict::Unsupported;
        if (verdict == Verdict::Folded)
            continue;
        turn += (turn % 2 == 1) != isOnHost;
        if (!isOnHost)
            deviceTurns.insert(turn);
    }
    return int(deviceTurns.size());
}

} // namespace opmend
