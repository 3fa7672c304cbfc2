#include "declared.h"
#include "json.h"
#include "listing.h"
#include "options.h"
#include "progress.h"

#include "core/commands/registry.h"
#include "core/handover/handoverfiles.h"

#include <QJsonArray>

namespace opmend::cli {

namespace {

QString filesTable(const QJsonObject &manifest)
{
    QList<QStringList> rows;
    const QJsonArray parts = manifest["parts"].toArray();
    for (const QJsonValue part : parts)
        rows += QStringList{part["file"].toString(),
                            part["runs_on"] == "device" ? Tr::tr("device") : Tr::tr("host"),
                            Tr::tr("end nodes: %1")
                                .arg(shortList(part["end_nodes"].toVariant().toStringList(), 16))};
    return table(rows);
}

Outcome handOver(const QCommandLineParser &parser)
{
    const QString folder = requiredValue(parser, "o");
    requiredValue(parser, "target");
    const Model model = loadOperand(parser);
    Criteria criteria{chosenTarget(parser)};
    if (parser.isSet("log"))
        criteria.log = chosenLog(parser, model, analyse(model), criteria.target);
    const HandoverRequest request{.criteria = criteria,
                                  .preparation =
                                      precedingCommands(parser, *findCommand("fix"), model),
                                  .samples = chosenSamples(parser),
                                  .chip = parser.value("chip"),
                                  .ranges = require(parseSizeRanges(parser.values("range"))),
                                  .isFromShell = true};
    Progress::begin(Tr::tr("Hand Over"));
    const Handover handover = require(planHandover(model, request, Progress::meter()));
    const QStringList &notes = handover.notes;

    Progress::begin(Tr::tr("Verifying and saving"));
    const Verification verification =
        parser.isSet("no-verify") ? Verification{.reason = Tr::tr("--no-verify was given.")}
                                  : verifyHandover(handover, {.tolerance = chosenTolerance(parser),
                                                              .cancellation = Progress::meter()});
    Outcome outcome{.json = {{"verification", verificationJson(verification)},
                             {"notes", QJsonArray::fromStringList(notes)},
                             {"output", QJsonValue()}}};
    const bool hasPassed = verification.status == Verification::Status::Passed;
    if (verification.status == Verification::Status::Failed
        || (!hasPassed && parser.isSet("require-verified"))) {
        printNotice(verification.text() + ' ' + Tr::tr("Nothing was written."));
        outcome.status = OutputsDiffer;
        return outcome;
    }
    const QJsonObject manifest = require(saveHandover(handover, folder, Progress::meter()));
    outcome.json["output"] = folder;
    outcome.json["parts"] = manifest["parts"];
    outcome.json["samples"] = manifest["samples"];
    outcome.json["files"] = QJsonArray::fromStringList(manifest["files"].toObject().keys());

    Listing listing;
    listing.add(handover.remaining);
    listing.addTo(outcome.json);
    outcome.text = listing.text();
    for (const QString &note : notes)
        outcome.text += note + '\n';
    if (hasPassed)
        outcome.text += verification.text() + '\n';
    else
        printNotice(verification.text());
    outcome.text += filesTable(manifest)
                    + Tr::tr("Wrote %1. Its README.md says how to go on.").arg(folder) + '\n'
                    + handover.remaining->summary();
    outcome.status = handover.remaining->errorCount() > 0 ? ErrorsRemain : Done;
    return outcome;
}

} // namespace

Subcommand handoverSubcommand()
{
    Subcommand subcommand{
        .description =
            Tr::tr("Write the parts for device and host, calibration data, and the files "
                   "that the target's toolchain needs."),
        .operands = {"MODEL"},
        .options = {targetOption(),
                    logOption(),
                    {"chip", Tr::tr("The chip as the toolchain names it, such as rk3576."), "NAME"},
                    {"range", Tr::tr("For TensorRT: the sizes of a dynamic dimension."),
                     "DIM=LEAST:USUAL:MOST"}},
        .run = handOver};
    for (const QString &step : findCommand("fix")->precededBy)
        addStep(subcommand, *findCommand(step));
    subcommand.options += rewritingOptions();
    return subcommand;
}

} // namespace opmend::cli
