#include "declared.h"

#include "core/commands/pipeline.h"
#include "core/commands/registry.h"
#include "core/commands/selection.h"
#include "core/rewrite/offers.h"
#include "delivery.h"
#include "listing.h"
#include "options.h"
#include "progress.h"

namespace opmend::cli {
namespace {

using Reads = CommandDeclaration::Reads;

void addParameter(Subcommand &subcommand, const Parameter &parameter)
{
    QString help = parameter.help;
    if (!parameter.choices.empty())
        help += ' ' + Tr::tr("The choices are %1.").arg(parameter.choiceIds().join(", "));

    QString valueName = parameter.valueName.isEmpty() ? "VALUE" : parameter.valueName;
    if (parameter.type == Parameter::Type::Flag) {
        valueName.clear();
    } else if (parameter.type == Parameter::Type::Names) {
        valueName = "NAME...";
        subcommand.listOptions += parameter.optionName();
    }
    subcommand.options.emplace_back(parameter.optionName(), help, valueName);
}

void addParameters(Subcommand &subcommand, const CommandDeclaration &declaration)
{
    if (declaration.nodes && !findCommand(declaration.nodes->key))
        addParameter(subcommand, *declaration.nodes);
    for (const Parameter &parameter : declaration.options)
        addParameter(subcommand, parameter);
}

QString chosenWords(const QCommandLineParser &parser, const Parameter &parameter)
{
    const QStringList words = parser.values(parameter.optionName());
    for (const QString &word : words)
        require(parameter.checkChoice(word));
    return words.join(' ');
}

void expectOneOf(const QCommandLineParser &parser, const QStringList &options)
{
    const auto given =
        std::ranges::count_if(options, [&](const QString &option) { return parser.isSet(option); });
    if (options.size() == 1)
        requiredValue(parser, options.first());
    else if (!options.isEmpty() && given != 1)
        throw Stop{Tr::tr("Give one of %1.").arg("--" + options.join(", --"))};
}

Criteria chosenCriteria(const QCommandLineParser &parser, Reads reads, const Model &model)
{
    if (reads == Reads::Nothing)
        return {};
    Criteria criteria{chosenTarget(parser)};
    if (reads == Reads::TargetAndLog && parser.isSet("log"))
        criteria.log = chosenLog(parser, model, analyse(model), criteria.target);
    return criteria;
}

Outcome runDeclared(const CommandDeclaration &declaration, const QCommandLineParser &parser)
{
    requiredValue(parser, "o");
    expectOneOf(parser, declaration.needsOneOf);
    const Model model = loadOperand(parser);
    const Criteria criteria = chosenCriteria(parser, declaration.reads, model);

    Commands commands = precedingCommands(parser, declaration, model);
    commands.push_back(
        chosenCommand(parser, declaration, model, parser.positionalArguments().value(1)));

    Progress::begin(declaration.title);
    const Proposal proposal = require(perform(model, commands, criteria, Progress::meter()));
    Outcome outcome = deliver(parser, proposal);
    if (declaration.reportsFindings)
        addRemainingFindings(outcome, proposal.result(), criteria);
    return outcome;
}

} // namespace

void addStep(Subcommand &subcommand, const CommandDeclaration &step)
{
    subcommand.options.emplace_back(step.name, step.description,
                                    step.argument ? step.argument->valueName : QString());
    addParameters(subcommand, step);
}

Command chosenCommand(const QCommandLineParser &parser, const CommandDeclaration &declaration,
                      const Model &model, const QString &argument)
{
    Command command{declaration.name, argument};
    for (const Parameter &parameter : declaration.options) {
        const QString option = parameter.optionName();
        if (!parser.isSet(option))
            continue;
        if (parameter.type == Parameter::Type::Names)
            command.names[parameter.key] = parser.values(option);
        else if (parameter.type == Parameter::Type::Words)
            command.options[parameter.key] = chosenWords(parser, parameter);
        else if (parameter.type == Parameter::Type::Lines)
            command.options[parameter.key] = parser.values(option).join('\n');
        else if (parameter.type == Parameter::Type::Flag)
            command.options[parameter.key] = "true";
        else
            command.options[parameter.key] = parser.value(option);
    }
    if (declaration.nodes) {
        for (const QString &name : parser.values(declaration.nodes->optionName()))
            std::ranges::copy(require(selectNodes(model, name)), std::back_inserter(command.nodes));
    }
    return command;
}

Commands precedingCommands(const QCommandLineParser &parser, const CommandDeclaration &declaration,
                           const Model &model)
{
    Commands commands;
    for (const QString &step : declaration.precededBy) {
        for (const QString &argument : parser.values(step))
            commands.push_back(chosenCommand(parser, *findCommand(step), model, argument));
    }
    return commands;
}

void addRemainingFindings(Outcome &outcome, const Model &model, const Criteria &criteria)
{
    Diagnosis remaining = diagnose(model, criteria);
    offerFixes(remaining);
    Listing listing;
    listing.add(std::make_shared<const Diagnosis>(remaining));
    listing.addTo(outcome.json);
    if (outcome.status == Done) {
        outcome.text = listing.text() + outcome.text + remaining.summary();
        outcome.status = remaining.errorCount() > 0 ? ErrorsRemain : Done;
    }
}

Subcommand declaredSubcommand(const CommandDeclaration &declaration)
{
    Subcommand subcommand{.description = declaration.description,
                          .operands = {"MODEL"},
                          .run = std::bind_front(runDeclared, declaration)};
    if (declaration.argument)
        subcommand.operands += declaration.argument->valueName;
    if (declaration.reads != Reads::Nothing)
        subcommand.options += targetOption();
    if (declaration.reads == Reads::TargetAndLog)
        subcommand.options += logOption();
    if (declaration.edit)
        subcommand.options += configOption();
    for (const QString &step : declaration.precededBy)
        addStep(subcommand, *findCommand(step));
    addParameters(subcommand, declaration);
    subcommand.options += rewritingOptions();
    return subcommand;
}

} // namespace opmend::cli
