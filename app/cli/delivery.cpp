#include "delivery.h"

#include "core/analysis/metrics/statistics.h"
#include "core/commands/pipeline.h"
#include "core/targets/configs/confignames.h"
#include "json.h"
#include "options.h"
#include "progress.h"

namespace opmend::cli {
namespace {

Outcome describeEdit(const Edit &edit)
{
    QString text;
    QJsonObject counts;
    for (const auto &[kind, times] : edit.counts) {
        const QString &key = kind.title.english();
        counts[key] = counts.value(key).toInt() + times;
        text += QString("%1  %2\n").arg(times, 6).arg(kind.title.text());
    }
    if (edit.isEmpty())
        text += Tr::tr("Nothing was changed.") + '\n';
    for (const QString &note : edit.remarksForShell())
        text += note + '\n';
    const QJsonObject operators{{"before", qint64(statisticsOf(edit.patch.before).operators)},
                                {"after", qint64(statisticsOf(edit.patch.after).operators)}};
    return {text,
            {{"rewrites", counts},
             {"notes", QJsonArray::fromStringList(edit.remarksForShell())},
             {"operators", operators},
             {"output", QJsonValue()}}};
}

QString wroteModelText(const Proposal &proposal, const QString &path)
{
    return Tr::tr("Wrote %3. Operators: %L2 before, %L1 now.")
        .arg(statisticsOf(proposal.result()).operators)
        .arg(statisticsOf(proposal.original()).operators)
        .arg(path);
}

QString partsTable(const Parts &parts, const QJsonArray &listed)
{
    const std::array places{QString(), Tr::tr("device"), Tr::tr("host")};
    QList<QStringList> rows;
    for (size_t i = 0; i < parts.size(); ++i)
        rows += QStringList{listed[qsizetype(i)]["file"].toString(), places[size_t(parts[i].runs)],
                            Tr::tr("end nodes: %1").arg(parts[i].endNodes().join(' '))};
    return table(rows);
}

Result<Delivery> writeAsAsked(const QCommandLineParser &parser, const Proposal &proposal)
{
    const QString path = parser.value("o");
    const bool takesOtherInputs = proposal.hasOwnProofs() && proposal.edit.hostLookups.empty();
    const VerificationOptions options = chosenVerification(
        parser, takesOtherInputs ? std::vector{proposal.result()}
                                 : std::vector{proposal.original(), proposal.result()});
    if (parser.isSet("no-verify"))
        return writeProposal(proposal, path, options.cancellation).map([](const Written &written) {
            return Delivery{{.reason = Tr::tr("--no-verify was given.")}, written};
        });
    return verifyAndWrite(proposal, path, options,
                          parser.isSet("require-verified") ? Verification::Status::Passed
                                                           : Verification::Status::Skipped);
}

} // namespace

Outcome deliver(const QCommandLineParser &parser, const Proposal &proposal)
{
    const QString path = parser.value("o");
    Progress::begin(parser.isSet("no-verify") ? Tr::tr("Saving") : Tr::tr("Verifying and saving"));
    const Delivery delivery = require(writeAsAsked(parser, proposal));
    const Verification &verification = delivery.verification;

    const bool isWholeModel = proposal.writes == CommandDeclaration::Writes::WholeModel;
    Edit edit = proposal.edit;
    if (parser.optionNames().contains("config"))
        edit.notes +=
            namesLostToConfig(*chosenConfig(parser), proposal.original(), proposal.result());
    Outcome outcome = isWholeModel ? describeEdit(edit) : Outcome();
    outcome.json["verification"] = verificationJson(verification);
    if (!delivery.written) {
        printNotice(verification.text() + ' ' + Tr::tr("Nothing was written."));
        outcome.status = OutputsDiffer;
        return outcome;
    }
    if (verification.status == Verification::Status::Passed)
        outcome.text += verification.text() + '\n';
    else
        printNotice(verification.text());
    std::ranges::for_each(delivery.written->warnings, printNotice);

    if (proposal.writes == CommandDeclaration::Writes::FolderOfParts) {
        const QJsonArray listed = delivery.written->manifest["parts"].toArray();
        const QString &reason = proposal.parts.front().reason;
        outcome.text +=
            (reason.isEmpty() ? reason : reason + '\n') + partsTable(proposal.parts, listed);
        outcome.json["reason"] = reason.isEmpty() ? QJsonValue() : reason;
        outcome.json["parts"] = listed;
    } else {
        outcome.json["output"] = path;
    }
    outcome.text +=
        (isWholeModel ? wroteModelText(proposal, path) : Tr::tr("Wrote %1.").arg(path)) + '\n';
    return outcome;
}

} // namespace opmend::cli
