#include "locator.h"

#include "core/model/queries.h"
#include "core/transforms/standing.h"

#include <numeric>

namespace opmend {
namespace {

class Locator
{
public:
    Locator(Inquiry &inquiry, const Specimen &whole, const Answer &answer)
        : m_inquiry(inquiry)
        , m_whole(whole)
        , m_steps(whole.steps())
        , m_answer(answer)
        , m_failing(m_steps.size())
    {}

    Fault locate()
    {
        const std::set<NodeId> all(m_steps.begin(), m_steps.end());
        const std::vector<NodeId> named =
            suspectsIn(m_inquiry.readingOf(m_whole, m_answer)->findings);
        for (const NodeId id : named) {
            if (std::optional<Fault> fault = grownFrom(id, all, {1, 4}))
                return std::move(*fault);
        }
        for (const NodeId id : suspectsIn(m_whole.diagnosis().findings)) {
            if (std::optional<Fault> fault = grownFrom(id, all, {1}))
                return std::move(*fault);
        }
        // The first node of a kind that is new is the likeliest, however many layers follow.
        narrow(lengthsEndingInNewKinds());
        if (m_failing - m_passing > 1 && !m_inquiry.lessons().takesKind(m_whole.form(last()))) {
            if (std::optional<Fault> fault = grownFrom(last(), all, {1}))
                return std::move(*fault);
        }
        std::vector<size_t> lengths(m_failing);
        std::iota(lengths.begin(), lengths.end(), 0);
        narrow(lengths);
        const std::set<NodeId> start(m_steps.begin(), m_steps.begin() + ptrdiff_t(m_failing));
        if (std::optional<Fault> fault = grownFrom(last(), start, {1, 2, 4, 10, 30, 100}))
            return std::move(*fault);
        return failureOf({start.begin(), start.end()}, last())
            .value_or(Fault{m_whole, m_steps, last(), m_answer});
    }

private:
    NodeId last() const { return m_steps[m_failing - 1]; }

    /// One of each of the first few kinds.
    std::vector<NodeId> suspectsIn(const Findings &findings) const
    {
        constexpr size_t most = 2;
        std::vector<NodeId> suspects;
        std::set<QString> kinds;
        for (const Finding &finding : findings) {
            const NodeId place = finding.node || !finding.value
                                     ? finding.node
                                     : m_whole.model().value(finding.value).producer;
            const NodeId step = place && isRefusal(finding) ? m_whole.stepFor(place) : NodeId();
            // A toolchain that has taken a node knows better than its profile.
            if (step
                && (finding.isMeasured() || !m_inquiry.lessons().takesExactly(m_whole.form(step)))
                && kinds.insert(m_whole.form(step).kind).second)
                suspects.push_back(step);
            if (suspects.size() == most)
                break;
        }
        return suspects;
    }

    std::vector<size_t> lengthsEndingInNewKinds() const
    {
        std::vector<size_t> lengths;
        std::set<QString> kinds;
        for (size_t i = 0; i < m_steps.size(); ++i) {
            const Form &form = m_whole.form(m_steps[i]);
            if (kinds.insert(form.kind).second && !m_inquiry.lessons().takesKind(form))
                lengths.push_back(i + 1);
        }
        return lengths;
    }

    /// Among these lengths of the model's start. A start has the model's own inputs, so it cannot
    /// fail for the way that it was cut out, as a piece from the middle can.
    void narrow(std::vector<size_t> lengths)
    {
        for (;;) {
            std::erase_if(lengths,
                          [&](size_t each) { return each <= m_passing || each >= m_failing; });
            if (lengths.empty() || m_inquiry.isOver())
                return;
            const size_t count = std::min(m_inquiry.examiner().width(), lengths.size());
            std::vector<size_t> chosen;
            for (size_t i = 1; i <= count; ++i)
                chosen.push_back(lengths[i * lengths.size() / (count + 1)]);
            if (const std::set<size_t> uncut = tryStarts(chosen); !uncut.empty())
                std::erase_if(lengths, [&](size_t each) { return uncut.contains(each); });
        }
    }

    /// Returns the lengths at which the model cannot be cut.
    std::set<size_t> tryStarts(const std::vector<size_t> &lengths)
    {
        std::set<size_t> uncut;
        std::vector<size_t> asked;
        std::vector<Inquiry::Query> queries;
        for (const size_t length : lengths) {
            const std::optional<Specimen> start =
                m_inquiry.pieceOf(m_whole, {m_steps.begin(), m_steps.begin() + ptrdiff_t(length)});
            if (!start) {
                uncut.insert(length);
                continue;
            }
            asked.push_back(length);
            queries.push_back(
                {*start, Tr::tr("The first %1 of %2 nodes").arg(length).arg(m_steps.size())});
        }
        const std::vector<Answer> answers = m_inquiry.askAll(queries);
        for (size_t i = 0; i < answers.size() && asked[i] < m_failing; ++i)
            (isSameFailure(answers[i]) ? m_failing : m_passing) = asked[i];
        return uncut;
    }

    bool isSameFailure(const Answer &answer) const
    {
        return !m_inquiry.isOver() && failsAlike(answer, m_answer, m_whole.model());
    }

    std::optional<Fault> failureOf(const std::vector<NodeId> &nodes, NodeId centre)
    {
        const std::set<NodeId> chosen(nodes.begin(), nodes.end());
        const std::optional<Specimen> piece =
            m_inquiry.isOver() ? std::nullopt : m_inquiry.pieceOf(m_whole, chosen);
        if (!piece)
            return std::nullopt;
        Fault fault{*piece, m_steps, centre};
        std::erase_if(fault.steps, [&](NodeId id) { return !chosen.contains(id); });
        fault.answer = m_inquiry.ask(*piece, Tr::tr("Only %1").arg(fault.label()));
        return isSameFailure(fault.answer) ? std::optional(std::move(fault)) : std::nullopt;
    }

    std::optional<Fault> grownFrom(NodeId centre, const std::set<NodeId> &allowed,
                                   const std::vector<size_t> &sizes)
    {
        for (const size_t size : sizes) {
            const std::vector<NodeId> nodes = stepsAround(m_whole, centre, size, allowed);
            if (std::optional<Fault> fault = failureOf(nodes, centre))
                return shrunk(std::move(*fault), nodes);
            if (nodes.size() < size)
                break;
        }
        return std::nullopt;
    }

    /// Drops runs of the nodes, the farthest first. The first is the centre, and stays.
    Fault shrunk(Fault fault, std::vector<NodeId> nodes)
    {
        int triesLeft = 16;
        for (size_t length = nodes.size() / 2; length > 0; length /= 2) {
            for (size_t end = nodes.size(); end > 1 && triesLeft-- > 0;) {
                const size_t start = end - std::min(end - 1, length);
                std::vector<NodeId> rest = nodes;
                rest.erase(rest.begin() + ptrdiff_t(start), rest.begin() + ptrdiff_t(end));
                if (std::optional<Fault> smaller = failureOf(rest, fault.culprit)) {
                    fault = std::move(*smaller);
                    nodes = std::move(rest);
                }
                end = start;
            }
        }
        return fault;
    }

    Inquiry &m_inquiry;
    const Specimen &m_whole;
    const std::vector<NodeId> &m_steps;
    const Answer &m_answer;
    /// A start of the one length does not show the fault, and one of the other does.
    size_t m_passing = 0;
    size_t m_failing;
};

/// Those that give what it reads, then those that read what it gives, then those that read the
/// same.
std::vector<NodeId> neighboursOf(const Model &model, NodeId id)
{
    std::vector<NodeId> neighbours;
    const std::vector<ValueId> read = valuesRead(model, id);
    std::ranges::transform(read, std::back_inserter(neighbours),
                           [&](ValueId value) { return model.value(value).producer; });
    for (const std::vector<ValueId> *values : {&model.node(id).outputs, &read}) {
        for (const ValueId value : *values) {
            for (const Use &use : value ? model.value(value).uses : std::vector<Use>())
                neighbours.push_back(enclosingNode(model, use.node, model.mainGraph()));
        }
    }
    return neighbours;
}

constexpr size_t highestPlainRank = 4;

bool hasHighRank(const ValueType &type)
{
    return type.shape && type.shape->size() > highestPlainRank;
}

/// The steps at the far ends of those of a step's tensors that are not plain.
std::vector<NodeId> stepsBeyondOddTensors(const Specimen &whole, NodeId id)
{
    const Model &model = whole.model();
    std::vector<ValueId> tensors = valuesRead(model, id);
    std::ranges::copy(model.node(id).outputs, std::back_inserter(tensors));
    std::vector<NodeId> steps;
    for (const ValueId tensor : tensors) {
        if (!tensor || !isOddTensor(whole, tensor))
            continue;
        if (model.value(tensor).producer)
            steps.push_back(model.value(tensor).producer);
        for (const Use &use : model.value(tensor).uses)
            steps.push_back(enclosingNode(model, use.node, model.mainGraph()));
    }
    std::erase_if(steps, [&](NodeId step) { return !whole.isComputedAtRunTime(step); });
    return steps;
}

} // namespace

bool isOddTensor(const Specimen &specimen, ValueId id)
{
    const Analysis &analysis = *specimen.diagnosis().analysis;
    return analysis.constness(id) == Constness::Data
           && (analysis.type(id).element != ElementType::Float || hasHighRank(analysis.type(id)));
}

bool hasHighRankAtEdge(const Fault &fault)
{
    const Model &model = fault.piece.model();
    const Graph &main = model.graph(model.mainGraph());
    return std::ranges::any_of(requiredInputs(model), hasHighRank, &Declaration::type)
           || std::ranges::any_of(main.outputs, hasHighRank, &Declaration::type);
}

std::optional<Fault> withPlainEdges(Inquiry &inquiry, const Specimen &whole, const Fault &fault)
{
    constexpr size_t mostSteps = 40;
    std::vector<NodeId> open = fault.steps;
    std::set<NodeId> steps(open.begin(), open.end());
    for (size_t next = 0; next < open.size() && open.size() < mostSteps; ++next) {
        std::ranges::copy_if(stepsBeyondOddTensors(whole, open[next]), std::back_inserter(open),
                             [&](NodeId id) { return steps.insert(id).second; });
    }
    const std::optional<Specimen> piece =
        steps.size() > fault.steps.size() ? inquiry.pieceOf(whole, steps) : std::nullopt;
    if (!piece)
        return std::nullopt;
    Fault wider{*piece, piece->steps(), fault.culprit, {}, true};
    wider.answer = inquiry.ask(*piece, Tr::tr("Only %1").arg(wider.label()));
    return wider.answer.isAccepted() || inquiry.isOver() ? std::nullopt : std::optional(wider);
}

QString Fault::label() const
{
    const Node &node = piece.model().node(culprit);
    const QString name = nodeLabel(piece.model(), culprit)
                         + (node.name.empty() ? "" : " (" + display(node.op) + ')');
    return steps.size() == 1
               ? name
               : Tr::tr("%1 and %n node(s) around it", nullptr, int(steps.size()) - 1).arg(name);
}

std::vector<NodeId> stepsAround(const Specimen &specimen, NodeId centre, size_t count,
                                const std::set<NodeId> &allowed)
{
    std::vector<NodeId> found{centre};
    std::set<NodeId> seen{centre};
    for (size_t next = 0; next < found.size() && found.size() < count; ++next) {
        for (const NodeId id : neighboursOf(specimen.model(), found[next])) {
            if (found.size() < count && allowed.contains(id) && seen.insert(id).second)
                found.push_back(id);
        }
    }
    return found;
}

std::optional<Fault> locateFault(Inquiry &inquiry, const Specimen &whole, const Answer &answer)
{
    if (whole.steps().empty())
        return std::nullopt;
    Fault fault = Locator(inquiry, whole, answer).locate();
    if (inquiry.isOver())
        return std::nullopt;
    inquiry.lessons().addFault(fault.piece, fault.steps, fault.answer);
    return fault;
}

} // namespace opmend
