#include "core/commands/step.h"
#include "options.h"
#include "reports.h"

namespace opmend::cli {
namespace {

Outcome edit(const QCommandLineParser &parser)
{
    requiredValue(parser, "o");
    const Catalog catalog;
    const Criteria criteria{chosenTarget(parser, catalog)};
    std::vector<Edit> edits;
    Model model = loadOperand(parser);
    std::map<QString, int> seen;
    for (const QString &name : parser.optionNames()) {
        if (name == "recipe") {
            const Recipe recipe = require(Recipe::load(parser.values(name).at(seen[name]++)));
            for (const Step &step : require(replay(recipe, model, catalog)))
                model = edits.emplace_back(step.edit).patch.after;
        }
        const auto info = std::ranges::find(allCommands(), name, &CommandInfo::name);
        if (info == allCommands().end())
            continue;
        const QString argument =
            info->valueName.isEmpty() ? QString() : parser.values(name).at(seen[name]++);
        model = edits.emplace_back(require(applyCommand(model, {name, argument}, criteria)))
                    .patch.after;
    }
    return verifyAndSave(parser, edits.empty() ? std::vector{Edit::none(model)} : edits);
}

} // namespace

Subcommand editSubcommand()
{
    QList<QCommandLineOption> options;
    for (const CommandInfo &info : allCommands())
        options.emplace_back(info.name, info.description, info.valueName);
    options.emplace_back("recipe", Tr::tr("Replay edits that were saved from the window."), "FILE");
    return {Tr::tr("Apply steps in the order given, verify the result and save it."),
            {"MODEL"},
            (options + rewritingOptions()) << targetOption(),
            edit};
}

} // namespace opmend::cli
