#include "core/commands/pipeline.h"
#include "core/commands/registry.h"
#include "declared.h"
#include "delivery.h"
#include "options.h"
#include "progress.h"

namespace opmend::cli {
namespace {

bool isEditStep(const CommandDeclaration *declaration)
{
    return declaration && declaration->commandLine == CommandDeclaration::CommandLine::EditStep;
}

Outcome edit(const QCommandLineParser &parser)
{
    requiredValue(parser, "o");
    const Criteria criteria{chosenTarget(parser)};
    Proposal total = Proposal::none(loadOperand(parser));

    std::map<QString, int> seen;
    const auto nextValue = [&](const QString &name) {
        return parser.values(name).at(seen[name]++);
    };
    Commands waiting;
    const auto performWaiting = [&] {
        const bool runsModel = std::ranges::any_of(waiting, [](const Command &command) {
            return findCommand(command.name)->settle != nullptr;
        });
        const InputOptions inputs =
            runsModel ? chosenInputs(parser, {total.result(), total.original()}) : InputOptions();
        total.append(require(perform(total.result(), std::exchange(waiting, {}), criteria,
                                     Progress::meter(), inputs)));
    };
    for (const QString &name : parser.optionNames()) {
        if (name == "recipe") {
            performWaiting();
            for (const Proposal &next :
                 require(replay(loadRecipe(nextValue(name)), total.result(), catalog())))
                total.append(next);
        } else if (const CommandDeclaration *step = findCommand(name); isEditStep(step)) {
            const bool waits = setsSizes({name});
            if (!waits)
                performWaiting();
            Progress::begin(step->title);
            waiting.push_back(chosenCommand(parser, *step, total.result(),
                                            step->argument ? nextValue(name) : QString()));
            if (!waits)
                performWaiting();
        }
    }
    performWaiting();
    // A recipe's edits by hand are not held against the original, so nothing else would notice.
    const Findings faults = parser.isSet("recipe") ? newFaults(total, criteria.target) : Findings();
    if (faults.empty() || faults[0].severity() != Severity::Error) {
        for (const Finding &doubt : faults)
            printNotice(placeLabel(total.result(), doubt) + ": " + doubt.fullMessage());
        return deliver(parser, total);
    }
    const QString complaint =
        Tr::tr("The result is not a valid model. At %1: %2")
            .arg(placeLabel(total.result(), faults[0]), faults[0].fullMessage());
    if (!parser.isSet("no-verify"))
        throw Stop{complaint + ' '
                   + Tr::tr("Nothing was written; --no-verify writes it all the same.")};
    printNotice(complaint);
    Outcome outcome = deliver(parser, total);
    outcome.status = ErrorsRemain;
    return outcome;
}

} // namespace

Subcommand editSubcommand()
{
    Subcommand subcommand{
        .description = Tr::tr("Apply steps in the order given, verify the result and save it."),
        .operands = {"MODEL"},
        .run = edit};
    for (const CommandDeclaration &declaration : allCommands()) {
        if (isEditStep(&declaration))
            addStep(subcommand, declaration);
    }
    subcommand.options << recipeOption() << configOption() << rewritingOptions() << targetOption();
    return subcommand;
}

} // namespace opmend::cli
