#include "asking.h"
#include "core/asking/mending/fixloop.h"
#include "core/asking/probing/probe.h"
#include "core/base/filereplacement.h"
#include "core/base/paths.h"
#include "core/base/textfile.h"
#include "core/commands/pipeline.h"
#include "core/commands/registry.h"
#include "declared.h"
#include "delivery.h"
#include "options.h"
#include "progress.h"

#include <QDir>

namespace opmend::cli {
namespace {

/// Nobody has asked for this file by name, so it replaces none.
QString freePathBeside(const QString &output)
{
    const QFileInfo file(output);
    const QString stem =
        output.chopped(file.fileName().size()) + file.completeBaseName() + ".failing";
    QString path = stem + ".onnx";
    for (int number = 2; isTaken(path); ++number)
        path = QString("%1-%2.onnx").arg(stem).arg(number);
    return path;
}

/// A failure only warns, since the model has been written by now.
QJsonValue writeExtra(Outcome &outcome, const QString &path, const Result<> &written,
                      const QString &sentence)
{
    if (!written) {
        printNotice(written.error().message);
        return {};
    }
    outcome.text += sentence.arg(path) + '\n';
    return path;
}

void writeExtras(const QCommandLineParser &parser, const LoopResult &result,
                 const Proposal &proposal, Inquiry &inquiry, Outcome &outcome)
{
    outcome.json["cut"] = QJsonArray::fromStringList(result.cut);
    outcome.json["smallest_failing"] = QJsonValue();
    if (result.smallestFailing) {
        const QString path = freePathBeside(parser.value("o"));
        outcome.json["smallest_failing"] = writeExtra(
            outcome, path,
            writeProposal(Proposal::none(*result.smallestFailing), path).map([](const Written &) {
            }),
            Tr::tr("Wrote the smallest model that fails alike, for the vendor, to %1. It holds its "
                   "real weights."));
    }
    if (const QString path = parser.value("save-recipe"); !path.isEmpty()) {
        const Recipe recipe{parser.positionalArguments().first(), proposal.recipe};
        writeExtra(outcome, path, writeFile(path, recipe.shareable().toYaml()),
                   Tr::tr("Wrote %1."));
    }
    if (const QString path = parser.value("save-profile"); !path.isEmpty())
        writeExtra(outcome, path, writeFile(path, Learned::from(inquiry).profileFor(path)),
                   Tr::tr("Wrote %1."));
}

/// Before the long work.
void checkPaths(const QCommandLineParser &parser, const ProfilePtr &target)
{
    checkExtraOutputs(parser, {"save-recipe", "save-profile"},
                      {parser.value("o"), parser.positionalArguments().first()});
    if (parser.isSet("save-profile"))
        require(checkInheritable(target, catalog()));
    require(FileReplacement(parser.value("o"), FileRole::Model).open());
}

Outcome fixWithToolchain(const QCommandLineParser &parser)
{
    requiredValue(parser, "o");
    if (parser.isSet("without"))
        throw Stop{Tr::tr("--without cannot be used with a toolchain.")};
    const Model model = loadOperand(parser);
    const ProfilePtr target = chosenTarget(parser);
    checkPaths(parser, target);
    const CommandDeclaration &declaration = *findCommand("fix");
    Commands commands = precedingCommands(parser, declaration, model);
    Criteria criteria{.target = target, .wantsAdvice = false};
    if (parser.isSet("log")) {
        criteria.log = chosenLog(parser, model, analyse(model), target);
        commands.push_back(chosenCommand(parser, declaration, model, {}));
    }
    Proposal proposal = require(perform(model, commands, criteria));

    Progress::begin(Tr::tr("Asking the toolchain"));
    LoopOptions options{parser.isSet("approximate"),
                        chosenVerification(parser, {model, proposal.result()})};
    Asking asking(parser, target, options.verification->inputs);
    if (parser.isSet("no-verify"))
        options.verification.reset();
    if (parser.isSet("verbose"))
        options.applied = [](const QString &title) {
            printNotice(Tr::tr("Applied: %1").arg(title));
        };
    const LoopResult result =
        require(fixUntilAccepted(asking.inquiry(), proposal.result(), options));
    if (parser.isSet("save-profile"))
        completeLessons(asking.inquiry(), model);
    proposal.append(result.proposal);

    Outcome outcome = deliver(parser, proposal);
    const Answer &answer = result.hearing.answer;
    outcome.json["toolchain"] = asking.json(&answer);
    const bool isWritten = outcome.status == Done;
    if (isWritten)
        writeExtras(parser, result, proposal, asking.inquiry(), outcome);
    outcome.text += asking.text(answer) + '\n';
    addRemainingFindings(outcome, proposal.result(), result.hearing.over({target}));
    if (isWritten)
        outcome.status = answer.isAccepted() ? Done : ErrorsRemain;
    return outcome;
}

} // namespace

Subcommand fixSubcommand()
{
    Subcommand subcommand = declaredSubcommand(*findCommand("fix"));
    subcommand.options += askingOptions();
    subcommand.options +=
        {{"save-recipe", Tr::tr("With a toolchain: write the changes as a recipe."), "FILE"},
         {"save-profile", Tr::tr("With a toolchain: write what it has shown as a profile."),
          "PROFILE.yaml"}};
    subcommand.trailer = commandTrailer;
    subcommand.run = [byProfile = subcommand.run](const QCommandLineParser &parser) {
        if (asksToolchain(parser))
            return fixWithToolchain(parser);
        for (const char *option : {"save-recipe", "save-profile"}) {
            if (parser.isSet(option))
                throw Stop{Tr::tr("--%1 needs --ask, or a command after “--”.").arg(option)};
        }
        return byProfile(parser);
    };
    return subcommand;
}

} // namespace opmend::cli
