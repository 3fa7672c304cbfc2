#include "logreading.h"

#include "logauthor.h"
#include "logfaults.h"

namespace opmend {
namespace {

/// Those whose messages apply: a toolchain may run others inside it, and all use ONNX.
std::vector<ProfilePtr> speakersOf(const LogAuthor &author, const LogScan &scan,
                                   const std::vector<ProfilePtr> &profiles)
{
    std::vector<ProfilePtr> speakers{author.profile, author.judge};
    std::erase(speakers, nullptr);
    std::ranges::copy_if(profiles, std::back_inserter(speakers), [&](const ProfilePtr &profile) {
        return profile->isAbstract ? profile->recognisers.empty() : showsSignOf(*profile, scan);
    });
    return speakers;
}

int lastSuccessIn(const LogScan &scan, const LogWording &wording)
{
    int last = 0;
    for (const LinePattern &success : wording.successes) {
        if (const std::vector<int> lines = scan.linesOf(success); !lines.empty())
            last = std::max(last, lines.back());
    }
    return last;
}

QString firstFailedStage(const std::vector<LogIncident> &incidents)
{
    for (const LogIncident &incident : incidents) {
        if (incident.lead().verdict < Verdict::Unsupported)
            continue;
        if (const LogMessage *message = incident.lead().message;
            message && !message->stage.isEmpty())
            return message->stage;
        for (const LogStatement &statement : incident.statements) {
            if (statement.message && !statement.message->stage.isEmpty())
                return statement.message->stage;
        }
    }
    return {};
}

QString excerptOf(const LogText &log, const std::vector<LogIncident> &incidents,
                  const std::vector<int> &singleLines)
{
    constexpr size_t mostLines = 2000;
    std::set<int> lines;
    // Errors first, since a table of placements can fill it.
    for (const bool wantsErrors : {true, false}) {
        for (const LogIncident &incident : incidents) {
            for (const LogStatement &statement : incident.statements) {
                if ((statement.verdict >= Verdict::Unsupported) != wantsErrors)
                    continue;
                const int last = std::min(statement.line + logContextLines, log.lineCount());
                for (int line = std::max(statement.line - logContextLines, 1);
                     line <= last && lines.size() < mostLines; ++line)
                    lines.insert(line);
            }
        }
    }
    if (!lines.empty())
        std::ranges::copy_if(singleLines, std::inserter(lines, lines.end()),
                             [](int line) { return line > 0; });
    QString excerpt;
    for (const int line : lines)
        excerpt += log.line(line) + '\n';
    return excerpt;
}

std::vector<TargetRule> modelRulesIn(const std::vector<LoggedFault> &faults)
{
    std::vector<TargetRule> rules;
    for (const LoggedFault &fault : faults) {
        const Finding &finding = fault.finding;
        if (fault.require && fault.ops.isEmpty())
            rules.push_back({{finding.verdict,
                              {},
                              finding.code,
                              finding.message,
                              finding.citation,
                              finding.ruling},
                             {},
                             *fault.require});
    }
    return rules;
}

QString outcomeOf(const LogReading &reading, const QString &name)
{
    const QMap<QString, QString> failures{
        {"config", Tr::tr("%1 failed while reading its config.")},
        {"load", Tr::tr("%1 failed while loading the file.")},
        {"check", Tr::tr("%1 failed while checking the model.")},
        {"import", Tr::tr("%1 failed while importing the model.")},
        {"quantize", Tr::tr("%1 failed while quantizing.")},
        {"compile", Tr::tr("%1 failed while compiling.")},
        {"run", Tr::tr("%1 failed while running the model.")},
    };
    if (std::ranges::count(reading.findings, FindingCode(Code::InstallationBroken), &Finding::code))
        return Tr::tr("%1 failed because its installation is broken.").arg(name);
    if (reading.showsFailure())
        return failures.value(reading.stage, Tr::tr("%1 reports an error.")).arg(name);
    if (reading.name.isEmpty() && reading.findings.empty())
        return Tr::tr("Opmend recognises neither a toolchain nor a failure in this log.");
    return Tr::tr("%1 wrote this log. Opmend sees no failure in it.").arg(name);
}

} // namespace

bool LogReading::showsFailure() const
{
    return std::ranges::any_of(
               faults,
               [](const LoggedFault &fault) { return fault.finding.severity() == Severity::Error; })
           || std::ranges::count(findings, Severity::Error, &Finding::severity) > 0;
}

QString LogReading::summary() const
{
    QString outcome = outcomeOf(*this, name.isEmpty() ? Tr::tr("An unrecognised toolchain")
                                                      : (name + ' ' + release).trimmed());
    if (otherTarget)
        outcome += ' ' + Tr::tr("The target is another toolchain: %1.").arg(otherTarget->name);
    if (!judgesOtherRelease)
        return outcome;
    return outcome + ' '
           + Tr::tr("The profile “%1” describes another release: %2.")
                 .arg(judge->id, judge->version);
}

Findings LogReading::findingsFor(const Model &edited, const Analysis &itsAnalysis) const
{
    if (edited.revision() == model.revision())
        return findings;
    Findings standing =
        standingFindings(faults, {model, *analysis}, {edited, itsAnalysis}, judge.get());
    // A toolchain's advice on where to cut is a way round its errors.
    if (showsFailure() && std::ranges::count(standing, Severity::Error, &Finding::severity) == 0)
        std::erase_if(standing,
                      [](const Finding &finding) { return finding.code == Code::PostProcessing; });
    return standing;
}

LogReading readLog(const LogText &log, const Model &model, const Analysis &analysis,
                   const Catalog &catalog, const ProfilePtr &preferred)
{
    std::vector<ProfilePtr> profiles = catalog.all(true);
    const auto common = std::ranges::find(profiles, "any-toolchain", &Profile::id);
    const LogWording wording = common == profiles.end() ? LogWording() : (*common)->wording;
    if (preferred)
        profiles.insert(profiles.begin(), preferred);
    const LogScan scan(log, profiles, wording);
    LogAuthor author = authorOf(log, scan, profiles, wording, preferred);

    const LogProse prose(log, wording);
    const LogPlaces places(model);
    const int lastSuccess = lastSuccessIn(scan, wording);
    const std::vector<LogStatement> statements =
        statementsOf(scan, prose, places, speakersOf(author, scan, profiles), lastSuccess);
    QStringList missingEnds;
    for (const LogStatement &statement : statements) {
        if (statement.message && statement.message->code == Code::PostProcessing)
            missingEnds = places.strangersIn(statement.groups);
    }
    const std::vector<LogIncident> incidents = incidentsOf(statements, model);
    const AnalysedModel subject{model, analysis};
    std::vector<LoggedFault> faults =
        faultsOf(incidents, subject, prose, places, author.judge.get());
    // The node at which a broken installation has stopped is not to blame.
    const auto codeOf = [](const LoggedFault &fault) { return fault.finding.code; };
    if (std::ranges::count(faults, FindingCode(Code::InstallationBroken), codeOf) > 0)
        std::erase_if(faults,
                      [&](const LoggedFault &fault) { return codeOf(fault) == Code::LogMention; });
    for (LoggedFault &fault : faults)
        fault.finding.target = author.profile ? author.profile->id : QString();

    author.lines.push_back(lastSuccess);
    return {.model = model,
            .toolchain = author.profile,
            .stage = firstFailedStage(incidents),
            .findings = standingFindings(faults, subject, subject, author.judge.get()),
            .excerpt = excerptOf(log, incidents, author.lines),
            .modelRules = modelRulesIn(faults),
            .name = author.name,
            .release = author.release,
            .judge = author.judge,
            .judgesOtherRelease = author.judgesOtherRelease,
            .otherTarget = author.judge != preferred ? preferred : nullptr,
            .faults = std::move(faults),
            .analysis = std::make_shared<const Analysis>(analysis),
            .missingEnds = missingEnds};
}

} // namespace opmend
