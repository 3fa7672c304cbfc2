#include "patternmarks.h"

namespace opmend {
namespace {

/// Matches from a pattern's last line towards its inputs, with backtracking.
class Matcher
{
public:
    struct Goal
    {
        QString name;
        ValueId value;
    };
    struct Match
    {
        std::map<QString, NodeId> nodes;
        std::map<QString, ValueId> tensors;
        std::vector<Goal> goals;
    };

    Matcher(const Pattern &pattern, const Subject &subject)
        : m_pattern(pattern)
        , m_subject(subject)
    {}

    std::optional<Match> matchNode(const Pattern::Step &step, NodeId id, const Match &soFar) const
    {
        const Node &node = m_subject.model.node(id);
        Subject subject = m_subject;
        subject.node = id;
        if (!step.ops.contains(QLatin1String(node.qualifiedOp().c_str()))
            || !step.condition.holds(subject))
            return std::nullopt;
        const int orders = node.is("Add") || node.is("Mul") ? 2 : 1;
        for (int swapped = 0; swapped < orders; ++swapped) {
            Match match = soFar;
            match.nodes[step.name] = id;
            for (int i = 0; i < step.inputs.size(); ++i)
                match.goals.push_back({step.inputs[i], node.input(i ^ swapped)});
            if (auto solved = solve(std::move(match)))
                return solved;
        }
        return std::nullopt;
    }

private:
    std::optional<Match> solve(Match match) const
    {
        if (match.goals.empty())
            return match;
        const Goal goal = match.goals.back();
        match.goals.pop_back();
        if (goal.name == "_")
            return solve(std::move(match));
        if (!goal.value)
            return std::nullopt;

        const auto step = std::ranges::find(m_pattern.steps, goal.name, &Pattern::Step::name);
        if (step == m_pattern.steps.end()) {
            const bool isSame =
                match.tensors.try_emplace(goal.name, goal.value).first->second == goal.value;
            return isSame ? solve(std::move(match)) : std::nullopt;
        }
        const NodeId producer = m_subject.model.value(goal.value).producer;
        if (const auto bound = match.nodes.find(goal.name); bound != match.nodes.end())
            return bound->second == producer ? solve(std::move(match)) : std::nullopt;
        if (auto solved = producer ? matchNode(*step, producer, match) : std::nullopt)
            return solved;
        match.goals.push_back({step->inputs.value(0), goal.value});
        return step->isOptional ? solve(std::move(match)) : std::nullopt;
    }

    const Pattern &m_pattern;
    const Subject &m_subject;
};

void markDownstream(const Model &model, std::vector<NodeId> open, IdMap<NodeId, PatternMark> &marks)
{
    while (!open.empty()) {
        const NodeId id = open.back();
        open.pop_back();
        const PatternMark mark{marks[id].pattern, marks[id].origin ? marks[id].origin : id};
        for (const ValueId output : model.node(id).outputs) {
            for (const Use &use : output ? model.value(output).uses : std::vector<Use>()) {
                if (marks[use.node].pattern != mark.pattern) {
                    marks[use.node] = mark;
                    open.push_back(use.node);
                }
            }
        }
    }
}

} // namespace

IdMap<NodeId, PatternMark> matchPatterns(const std::vector<Pattern> &patterns,
                                         const Subject &subject)
{
    auto marks = subject.model.nodeMap<PatternMark>();
    const std::vector<NodeId> nodes = subject.model.allNodes();
    for (const Pattern &pattern : patterns) {
        const Matcher matcher(pattern, subject);
        std::vector<NodeId> marked;
        for (const NodeId id : nodes) {
            const auto match = subject.folded.at(id)
                                   ? std::nullopt
                                   : matcher.matchNode(pattern.steps.back(), id, {});
            if (!match)
                continue;
            for (const auto &[name, node] : match->nodes) {
                if (pattern.marks.isEmpty() || pattern.marks.contains(name))
                    marks[marked.emplace_back(node)] = {&pattern};
            }
        }
        if (pattern.marksDownstream)
            markDownstream(subject.model, std::move(marked), marks);
    }
    return marks;
}

} // namespace opmend
