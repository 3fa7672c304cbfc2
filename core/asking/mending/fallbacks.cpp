#include "fallbacks.h"

namespace opmend {
namespace {

/// The first node of the commonest kind on the host that has not been tried.
NodeId nextOnHost(const Specimen &specimen, const Answer &answer, const std::set<QString> &tried)
{
    std::set<NodeId> belongThere;
    for (const Finding &finding : specimen.diagnosis().findings) {
        if (finding.code.isAmong({Code::BeyondFloat16, Code::PostProcessing}))
            belongThere.insert(finding.node);
    }
    std::map<QString, std::vector<NodeId>> byKind;
    for (const NodeId id : specimen.steps()) {
        if (answer.placesOnHost(specimen.model().node(id).name) && !belongThere.contains(id)
            && !tried.contains(specimen.form(id).kind))
            byKind[specimen.form(id).kind].push_back(id);
    }
    const auto commonest =
        std::ranges::max_element(byKind, {}, [](const auto &entry) { return entry.second.size(); });
    return commonest == byKind.end() ? NodeId() : commonest->second.front();
}

std::optional<Remedy> remedyFor(NodeId id, const Specimen &whole, Inquiry &inquiry,
                                RemedySearch &search)
{
    // With neighbours, since a toolchain places a node by them too.
    constexpr size_t pieceSize = 4;
    const std::vector<NodeId> nodes =
        stepsAround(whole, id, pieceSize, {whole.steps().begin(), whole.steps().end()});
    const std::optional<Specimen> piece = inquiry.pieceOf(whole, {nodes.begin(), nodes.end()});
    return piece ? search.findForHost({*piece, {id}, id}) : std::nullopt;
}

} // namespace

Patient withFewerFallbacks(Patient patient, Inquiry &inquiry, RemedySearch &search,
                           const LoopOptions &options)
{
    constexpr int mostVainRuns = 16;
    Answer answer = patient.answerOf(inquiry);
    std::set<QString> tried;
    for (int lastGain = inquiry.examiner().runCount();
         answer.hostNodeCount() > 0 && !inquiry.isOver()
         && inquiry.examiner().runCount() - lastGain < mostVainRuns;) {
        const NodeId id = nextOnHost(patient.specimen, answer, tried);
        if (!id)
            break;
        tried.insert(patient.specimen.form(id).kind);
        const std::optional<Remedy> remedy = remedyFor(id, patient.specimen, inquiry, search);
        const std::optional<Patient> next =
            remedy ? patient.after(remedy->applyTo(patient.specimen, Lessons(),
                                                   inquiry.examiner().cancellation()),
                                   inquiry, options)
                   : std::nullopt;
        const Answer nextAnswer = next ? next->answerOf(inquiry) : Answer::none();
        if (!nextAnswer.isAccepted() || nextAnswer.hostNodeCount() >= answer.hostNodeCount())
            continue;
        patient = *next;
        answer = nextAnswer;
        lastGain = inquiry.examiner().runCount();
        search.remember(*remedy);
        if (options.applied)
            options.applied(remedy->title());
    }
    return patient;
}

} // namespace opmend
