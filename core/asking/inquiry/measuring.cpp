#include "measuring.h"

#include "control.h"
#include "core/analysis/names.h"

namespace opmend {
namespace {

void addPlacement(Measurement &measurement, const Model &model, const Answer &answer)
{
    const Finding onHost{.verdict = Verdict::Fallback,
                         .code = Code::OperatorFallback,
                         .message = Tr::tr("The toolchain has placed this node on the host."),
                         .source = Finding::Source::Toolchain};
    for (const NodeId id : model.allNodes()) {
        const auto row = answer.onHost->find(model.node(id).name);
        if (row == answer.onHost->end() || row->first.empty())
            continue;
        measurement.onHost[id] = row->second;
        if (row->second)
            measurement.findings.emplace_back(onHost).node = id;
    }
    if (const int others = answer.hostNodeCount() - int(measurement.findings.size()); others > 0)
        measurement.findings.emplace_back(onHost).message = Tr::tr(
            "The toolchain has placed %n node(s) on the host that it has named itself. Its log "
            "lists them.",
            nullptr, others);
}

} // namespace

Criteria Hearing::over(Criteria criteria) const
{
    criteria.log = log;
    criteria.measurement = measurement;
    return criteria;
}

Finding findingFor(const Answer &answer, NodeId node)
{
    const bool isWrong = answer.status == Answer::Status::WrongResult;
    const bool wasStopped = answer.ending.kind != Ending::Kind::Exited;
    QString message = wasStopped ? answer.ending.text() : Tr::tr("The toolchain refuses this.");
    if (isWrong)
        message = Tr::tr("The toolchain accepts this, and computes it wrongly.");
    return {.verdict = Verdict::Unsupported,
            .code = isWrong ? Code::WrongResult : Code::LogError,
            .message = message,
            .node = node,
            .source = Finding::Source::Toolchain,
            .evidence = answer.complaint};
}

Hearing hearingOf(const Inquiry &inquiry, const Specimen &specimen, const Answer &answer,
                  Findings located)
{
    const Model &model = specimen.model();
    const std::array outcomes{Tr::tr("accepted"), Tr::tr("wrong results"), Tr::tr("refused"),
                              Tr::tr("no answer in time")};
    Measurement measurement{.revision = model.revision(),
                            .toolchain = inquiry.examiner().toolchain().title(),
                            .outcome = outcomes.at(size_t(answer.status)),
                            .isTaken = answer.status <= Answer::Status::WrongResult,
                            .hasRightValues = answer.isAccepted() && answer.hasComparedValues};
    const std::shared_ptr<const LogReading> log = inquiry.readingOf(specimen, answer);
    if (answer.onHost)
        addPlacement(measurement, model, answer);

    const bool isExplained = answer.status == Answer::Status::Refused && log->showsFailure();
    if (!answer.isAccepted() && !isExplained && located.empty()) {
        Finding &finding = located.emplace_back(findingFor(answer));
        if (const auto values = NameIndex(model).values(display(answer.wrongOutput));
            !answer.wrongOutput.empty() && !values.empty())
            finding.value = values.front();
    }
    if (answer.isAccepted() && !inquiry.examiner().toolchain().adapter && log->showsFailure())
        located.push_back({.verdict = Verdict::Doubtful,
                           .code = Code::LogError,
                           .message = Tr::tr("The command has ended with status 0, which counts as "
                                             "acceptance, but its log reports an error."),
                           .source = Finding::Source::Toolchain,
                           .evidence = tellingLines(answer.log, answer.ending).first});
    measurement.findings.insert(measurement.findings.begin(), located.begin(), located.end());
    for (Finding &finding : measurement.findings)
        finding.target = inquiry.target() ? inquiry.target()->id : QString();
    return {answer, log, std::make_shared<Measurement>(std::move(measurement))};
}

Result<Hearing> askAbout(Inquiry &inquiry, const Model &model)
{
    const Result<std::optional<Control>> control =
        findControl(inquiry, Control::inVersionsOf(model));
    if (!control)
        return failure(control.error());
    const Specimen specimen = inquiry.specimenOf(model);
    const Answer answer =
        *control ? inquiry.ask(specimen, Tr::tr("The whole model"), false) : unansweredControl();
    if (!answer.isAccepted() && blamesInstallation(*inquiry.readingOf(specimen, answer)))
        inquiry.examiner().confirmWorking();
    if (inquiry.examiner().cancellation().isRequested())
        return failure(Error::cancelled());
    if (const std::optional<Error> &problem = inquiry.examiner().problem())
        return failure(*problem);
    return hearingOf(inquiry, specimen, answer);
}

} // namespace opmend
