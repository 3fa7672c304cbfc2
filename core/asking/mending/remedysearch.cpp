#include "remedysearch.h"

#include "core/transforms/standing.h"

#include <QScopeGuard>

namespace opmend {
namespace {

constexpr int mostRunsForFault = 45;
constexpr int mostDepth = 3;

} // namespace

RemedySearch::RemedySearch(Inquiry &inquiry, bool allowsApproximations)
    : m_inquiry(inquiry)
    , m_allowsApproximations(allowsApproximations)
{}

bool RemedySearch::mayAsk() const
{
    return !m_inquiry.isOver() && m_inquiry.examiner().runCount() < m_lastRun;
}

void RemedySearch::remember(const Remedy &remedy)
{
    m_experience.remedies.push_back(remedy);
}

std::optional<Remedy> RemedySearch::find(const Fault &fault, const std::set<QString> &ruledOut)
{
    m_lastRun = m_inquiry.examiner().runCount() + mostRunsForFault;
    return search(fault, ruledOut, mostDepth);
}

std::optional<Remedy> RemedySearch::search(const Fault &fault, const std::set<QString> &ruledOut,
                                           int depth)
{
    const Form &form = fault.piece.form(fault.culprit);
    m_chain.push_back(form.identity);
    const auto leave = qScopeGuard([this] { m_chain.pop_back(); });

    std::vector<Alternative> alternatives = alternativesFor(m_inquiry, fault, m_experience);
    std::erase_if(alternatives, [&](const Alternative &each) {
        return (each.exactness != Exactness::Exact && !m_allowsApproximations)
               || ruledOut.contains(each.remedy.id());
    });
    std::ranges::stable_sort(alternatives, {}, &Alternative::exactness);

    // A few at a time, so that a good form with one bad part is not left until all others have
    // failed.
    constexpr size_t round = 4;
    const size_t count = std::min(alternatives.size(), depth == mostDepth ? 6 * round : round + 1);
    for (size_t first = 0; first < count && mayAsk();) {
        size_t end = first + 1;
        while (end < std::min(first + round, count)
               && alternatives[end].promise == alternatives[first].promise)
            ++end;
        std::vector<Attempt> failed;
        if (auto remedy = firstThat(&Answer::isAccepted, fault,
                                    std::span(alternatives).subspan(first, end - first), failed))
            return remedy;
        for (Attempt &attempt : failed) {
            if (auto remedy =
                    depth > 0 ? mendedFurther(fault, std::move(attempt), depth - 1) : std::nullopt)
                return remedy;
        }
        first = end;
    }
    if (mayAsk() && fault.steps.size() == 1 && ruledOut.empty()
        && !m_inquiry.lessons().takesKind(form))
        m_experience.hopelessKinds.insert(form.kind);
    return std::nullopt;
}

std::optional<Remedy> RemedySearch::firstThat(const std::function<bool(const Answer &)> &succeeds,
                                              const Fault &fault,
                                              std::span<Alternative> alternatives,
                                              std::vector<Attempt> &failed)
{
    while (!alternatives.empty() && mayAsk()) {
        const std::span batch =
            alternatives.first(std::min(alternatives.size(), m_inquiry.examiner().width()));
        std::vector<Inquiry::Query> queries;
        for (Alternative &each : batch) {
            each.specimen = m_inquiry.derivedFrom(fault.piece, each.specimen.model());
            queries.push_back({each.specimen, Tr::tr("Try: %1").arg(each.remedy.title())});
        }
        const std::vector<Answer> answers = m_inquiry.askAll(queries);
        for (size_t i = 0; i < batch.size(); ++i) {
            if (succeeds(answers[i]))
                return batch[i].remedy;
            failed.push_back({batch[i], answers[i]});
        }
        alternatives = alternatives.subspan(batch.size());
    }
    return std::nullopt;
}

std::optional<Remedy> RemedySearch::mendedFurther(const Fault &fault, Attempt attempt, int depth)
{
    Alternative &alternative = attempt.alternative;
    const Form &culprit = fault.piece.form(fault.culprit);
    const bool isHalving = alternative.remedy.moves.front().halvesSize()
                           && alternative.promise == Alternative::Promise::Likely;
    if (alternative.keepsOperator && !isHalving
        && failsAlike(attempt.answer, fault.answer, fault.piece.model()))
        return std::nullopt;
    if (alternative.promise == Alternative::Promise::Remote)
        return std::nullopt;
    constexpr int mostFaultsInForm = 4;
    for (int i = 0; i < mostFaultsInForm && mayAsk(); ++i) {
        const std::optional<Fault> inner =
            locateFault(m_inquiry, alternative.specimen, attempt.answer);
        if (!inner)
            break;
        const Form &form = inner->piece.form(inner->culprit);
        const bool isSameFault = form.op == culprit.op && !isHalving
                                 && failsAlike(inner->answer, fault.answer, fault.piece.model());
        if (isSameFault || std::ranges::count(m_chain, form.identity) > 0
            || m_experience.hopelessKinds.contains(form.kind))
            break;
        const std::optional<Remedy> next = search(*inner, {}, depth);
        const Result<Proposal> mended =
            next ? next->applyTo(alternative.specimen, m_inquiry.lessons(),
                                 m_inquiry.examiner().cancellation())
                 : failure(QString());
        if (!mended)
            break;
        remember(*next);
        alternative.remedy = alternative.remedy.followedBy(*next);
        alternative.specimen = m_inquiry.derivedFrom(alternative.specimen, mended->result());
        attempt.answer =
            m_inquiry.ask(alternative.specimen, Tr::tr("Try: %1").arg(alternative.remedy.title()));
        if (attempt.answer.isAccepted())
            return alternative.remedy;
    }
    return std::nullopt;
}

std::optional<Remedy> RemedySearch::findForHost(Fault fault)
{
    constexpr int mostRuns = 5;
    // A fallback is not worth a graph that nobody can read.
    constexpr size_t mostNewNodes = 40;
    m_lastRun = m_inquiry.examiner().runCount() + mostRuns;
    const Form &form = fault.piece.form(fault.culprit);
    std::vector<Alternative> alternatives = alternativesFor(m_inquiry, fault, m_experience);
    const auto predictedFor = [](const Specimen &specimen) {
        return Objections::in(specimen.diagnosis().findings);
    };
    const bool isForeseen = fault.piece.diagnosis().verdicts.at(fault.culprit) == Verdict::Fallback;
    std::erase_if(alternatives, [&](const Alternative &each) {
        // A profile that is right about this node is likely to be right about its other forms.
        if (isForeseen && predictedFor(each.specimen) >= predictedFor(fault.piece))
            return true;
        const std::vector<NodeId> &steps = each.specimen.steps();
        const bool keepsNode = std::ranges::any_of(
            steps, [&](NodeId id) { return each.specimen.form(id).identity == form.identity; });
        return (each.exactness != Exactness::Exact && !m_allowsApproximations) || keepsNode
               || each.promise == Alternative::Promise::Remote
               || steps.size() > fault.piece.steps().size() + mostNewNodes;
    });
    if (alternatives.empty())
        return std::nullopt;
    fault.answer = m_inquiry.ask(fault.piece, Tr::tr("Where %1 runs").arg(fault.label()));
    if (fault.answer.isAccepted() && fault.answer.hostNodeCount() == 0)
        return std::nullopt;
    std::vector<Attempt> failed;
    // A piece can be refused for having nothing on the device.
    const int before = fault.answer.isAccepted() ? fault.answer.hostNodeCount() : 1;
    const auto isBetter = [&](const Answer &answer) {
        return answer.isAccepted() && answer.onHost && answer.hostNodeCount() < before;
    };
    return firstThat(isBetter, fault, alternatives, failed);
}

std::optional<Remedy> RemedySearch::findApproximation(const Fault &fault)
{
    constexpr int mostRuns = 3;
    m_lastRun = m_inquiry.examiner().runCount() + mostRuns;
    std::vector<Alternative> alternatives = alternativesFor(m_inquiry, fault, m_experience);
    std::erase_if(alternatives,
                  [](const Alternative &each) { return each.exactness == Exactness::Exact; });
    std::vector<Attempt> failed;
    return firstThat(&Answer::isAccepted, fault, alternatives, failed);
}

} // namespace opmend
