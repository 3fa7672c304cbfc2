#include "probe.h"

#include "core/asking/mending/fixloop.h"
#include "survey.h"

#include <QCryptographicHash>
#include <QDateTime>
#include <QFileInfo>
#include <QStandardPaths>

#include <ranges>

namespace opmend {
namespace {

/// Another version of the toolchain, or of a script in the command, starts afresh.
QString journalPath(const Toolchain &toolchain, const QString &profilePath)
{
    QStringList identity{QFileInfo(profilePath).absoluteFilePath(), toolchain.version,
                         toolchain.site.text()};
    for (const QString &word : toolchain.command) {
        const QFileInfo file(word);
        const bool isScript =
            file.isFile() && (file.isExecutable() || file.fileName() == toolchain.name());
        identity +=
            word + (isScript ? file.lastModified().toUTC().toString(Qt::ISODateWithMs) : QString());
    }
    const QByteArray name =
        QCryptographicHash::hash(identity.join('\n').toUtf8(), QCryptographicHash::Sha256);
    return QStandardPaths::writableLocation(QStandardPaths::GenericCacheLocation)
           + "/opmend/probes/" + name.toHex().left(24) + ".jsonl";
}

int formCount(const std::map<std::string, std::map<QString, MeasuredForm>> &forms)
{
    std::set<QString> kinds;
    for (const auto &ofOperator : forms | std::views::values) {
        for (const MeasuredForm &each : ofOperator | std::views::values)
            kinds.insert(each.form.kind);
    }
    return int(kinds.size());
}

Result<Control> requireControl(Inquiry &inquiry, const Control &first)
{
    return findControl(inquiry, first)
        .and_then([&](const std::optional<Control> &control) -> Result<Control> {
            if (control)
                return *control;
            if (inquiry.examiner().cancellation().isRequested())
                return failure(Error::cancelled());
            return failure(Tr::tr(
                "The toolchain did not finish a trivial control model in the time allowed."));
        });
}

Result<> learnFromModels(Inquiry &inquiry, const std::vector<Model> &models)
{
    for (size_t i = 0; i < models.size() && !inquiry.isOver(); ++i) {
        inquiry.examiner().cancellation().report(double(i) / double(models.size()));
        if (const auto mended =
                fixUntilAccepted(inquiry, models[i], {.verification = {}, .onlyLearns = true});
            !mended)
            return failure(mended.error());
    }
    return {};
}

} // namespace

QString ProbeResult::text(int runs) const
{
    QString text = Tr::tr("Forms taken: %1. Forms that fail: %2. Runs: %3.")
                       .arg(takenForms)
                       .arg(failedForms)
                       .arg(runs);
    if (resumedAnswers > 0)
        text += ' ' + Tr::tr("Answers from the probe that was stopped: %1.").arg(resumedAnswers);
    if (!isComplete)
        return text + ' '
               + Tr::tr("The profile is not complete. Probe again to the same file, and it goes on "
                        "from here.");
    // A tool that ends with status 0 whatever happens would get a profile that supports everything.
    constexpr int suspiciouslyMany = 500;
    if (failedForms == 0 && takenForms > suspiciouslyMany)
        text += ' '
                + Tr::tr("It has refused nothing. Make sure that it ends with a status other than "
                         "0 when it fails.");
    return text;
}

Result<> checkInheritable(const ProfilePtr &target, const Catalog &catalog)
{
    if (!target || catalog.find(target->id))
        return {};
    return failure(
        Tr::tr("A profile can only inherit from one with an ID that Opmend knows. Put %1 into %2.")
            .arg(target->file, Catalog::defaultUserFolder()));
}

Result<ProbeResult> probeToolchain(Inquiry &inquiry, const std::vector<Model> &models,
                                   const QString &path)
{
    Examiner &examiner = inquiry.examiner();
    const Result<Control> control = requireControl(
        inquiry, models.empty() ? Control{17, 8} : Control::inVersionsOf(models.front()));
    if (!control)
        return failure(control.error());
    const QString journal = journalPath(examiner.toolchain(), path);
    ProbeResult result{.resumedAnswers = examiner.store().keepIn(journal)};
    if (models.empty()) {
        constexpr double leastSecondsForModel = 30;
        limitPatience(inquiry, *control, leastSecondsForModel);
        surveyToolchain(inquiry, *control);
    } else {
        if (const Result<> learned = learnFromModels(inquiry, models); !learned)
            return failure(learned.error());
        tryContrasts(inquiry, *control);
    }
    examiner.confirmWorking();
    if (examiner.problem())
        return failure(*examiner.problem());

    result.isComplete = !inquiry.isOver();
    if (result.isComplete)
        QFile::remove(journal);
    Learned learned = Learned::from(inquiry);
    learned.heading.isSurvey = models.empty() && result.isComplete;
    result.profile = learned.profileFor(path);
    result.takenForms = formCount(inquiry.lessons().taken);
    result.failedForms = formCount(inquiry.lessons().failed) + int(inquiry.lessons().groups.size());
    return result;
}

void completeLessons(Inquiry &inquiry, const Model &model)
{
    if (const Result<Control> control = requireControl(inquiry, Control::inVersionsOf(model)))
        tryContrasts(inquiry, *control);
}

Learned Learned::from(const Inquiry &inquiry)
{
    const Toolchain &toolchain = inquiry.examiner().toolchain();
    return {inquiry.lessons(), {{}, inquiry.target(), toolchain.name(), toolchain.version}};
}

QByteArray Learned::profileFor(const QString &path) const
{
    static const QRegularExpression unfit(R"(^[.-]+|[^A-Za-z0-9_.-])");
    ProfileHeading named = heading;
    named.id = QFileInfo(path).completeBaseName().replace(unfit, "_");
    if (named.id.isEmpty())
        named.id = "measured";
    return profileText(lessons, named);
}

} // namespace opmend
