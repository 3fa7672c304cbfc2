#include "checkfiles.h"

#include "core/base/textfile.h"
#include "ignoring.h"
#include "options.h"

#include <QFile>

namespace opmend::cli {
namespace {

/// In English, since a server follows a case by its name.
QString caseName(const Model &model, const Finding &finding)
{
    if (finding.node || finding.value)
        return finding.code.id() + " at " + placeLabel(model, finding);
    return finding.code.id()
           + (finding.line > 0 ? " at line " + QString::number(finding.line) : "");
}

/// Stops on a file of another kind, which would be lost.
Acceptances formerAcceptances(const QString &path)
{
    QFile file(path);
    if (file.size() == 0)
        return {};
    const Result<Acceptances> former = parseAcceptances(
        file.open(QIODevice::ReadOnly) ? QString::fromUtf8(file.read(limits::textBytes))
                                       : QString());
    if (!former)
        throw Stop{Tr::tr("%1 is not a file of accepted findings, and would be replaced. %2")
                       .arg(path, former.error().message)};
    return *former;
}

} // namespace

bool failsCheck(const QCommandLineParser &parser, const Finding &finding)
{
    return finding.severity() == Severity::Error
           || (finding.isUnconfirmed() && parser.isSet("strict"));
}

bool failsCheck(const QCommandLineParser &parser, const Diagnosis &diagnosis)
{
    return std::ranges::any_of(diagnosis.findings,
                               [&](const Finding &each) { return failsCheck(parser, each); });
}

CheckFiles::CheckFiles(const QCommandLineParser &parser)
    : m_parser(parser)
{
    checkPaths();
    if (parser.isSet("save-accepted"))
        m_former = formerAcceptances(parser.value("save-accepted"));
}

void CheckFiles::add(const Diagnosis &diagnosis, const Findings &ignored, const QString &summary)
{
    if (m_parser.isSet("junit"))
        m_suites.push_back(suiteOf(diagnosis, ignored, summary));
    if (!m_parser.isSet("save-accepted"))
        return;
    // The file is to stand alone, so it also has what is ignored in this run.
    Diagnosis whole = diagnosis;
    whole.findings.insert(whole.findings.end(), ignored.begin(), ignored.end());
    FindingList failing = listOf(whole.findings);
    std::erase_if(failing, [&](const Finding *each) { return !failsCheck(m_parser, *each); });
    if (std::ranges::any_of(whole.findings, isRefusalOfARun))
        printNotice(refusalNotice());
    for (const Acceptance &acceptance : acceptancesOf(whole, failing, m_former)) {
        // One without a target may serve several.
        if (!acceptance.isFromFile() || std::ranges::count(m_acceptances, acceptance) == 0)
            m_acceptances.push_back(acceptance);
    }
    if (const ProfilePtr &target = diagnosis.criteria.target)
        m_targets += target->id;
}

void CheckFiles::write() const
{
    // More inputs have been read since the start.
    checkPaths();
    if (m_parser.isSet("junit"))
        require(writeFile(m_parser.value("junit"), junitXml(m_suites)));
    if (!m_parser.isSet("save-accepted"))
        return;
    Acceptances all = m_acceptances;
    // This run cannot tell whether other targets still need them.
    std::ranges::copy_if(m_former, std::back_inserter(all), [&](const Acceptance &each) {
        const bool isSettled = each.target.isEmpty() ? m_targets.isEmpty() && !each.form.isEmpty()
                                                     : m_targets.contains(each.target);
        return !isSettled && std::ranges::count(m_acceptances, each) == 0;
    });
    require(writeFile(m_parser.value("save-accepted"), acceptancesYaml(all)));
}

JunitSuite CheckFiles::suiteOf(const Diagnosis &diagnosis, const Findings &ignored,
                               const QString &summary) const
{
    using enum JunitCase::State;
    const ProfilePtr &target = diagnosis.criteria.target;
    const bool hasFailed = failsCheck(m_parser, diagnosis);
    JunitSuite suite{m_parser.positionalArguments().first() + ": " + (target ? target->id : "onnx"),
                     {{"model", hasFailed ? Failed : Passed, "summary", summary}}};
    const auto addCase = [&](const Finding &finding, JunitCase::State state, const QString &lead) {
        suite.cases.push_back({caseName(diagnosis.model, finding), state, finding.code.id(),
                               lead + ": " + finding.fullMessage()});
    };
    // A doubt is not a pass.
    for (const Finding &finding : diagnosis.findings) {
        if (finding.verdict > Verdict::Supported)
            addCase(finding, failsCheck(m_parser, finding) ? Failed : Skipped,
                    verdictTitle(finding.verdict));
    }
    for (const Finding &finding : ignored)
        addCase(finding, Skipped, Tr::tr("Accepted"));
    return suite;
}

void CheckFiles::checkPaths() const
{
    const QStringList options{"save-accepted", "junit"};
    for (const QString &option : options) {
        // As in “--junit *.onnx”, where the shell has put the first model there.
        if (m_parser.value(option).endsWith(".onnx", Qt::CaseInsensitive))
            throw Stop{Tr::tr("--%1 needs a file of its own.").arg(option)};
    }
    checkExtraOutputs(m_parser, options);
}

} // namespace opmend::cli
