#include "step.h"

#include "commands.h"

namespace opmend {
namespace {

/// The target and the log steer these commands, so a recipe must bring them along.
Command withCriteria(Command command, const Criteria &criteria)
{
    if (command.name != "fix" && command.name != "simplify" && command.name != "rewrite")
        return command;
    if (criteria.target)
        command.options["target"] =
            criteria.target->file.startsWith(':') ? criteria.target->id : criteria.target->file;
    if (criteria.log && command.name != "simplify")
        command.options["log"] = criteria.log->excerpt;
    return command;
}

Result<Criteria> criteriaOf(const Command &command, const Model &model, const Catalog &catalog)
{
    const Result<ProfilePtr> target =
        command.options.contains("target") ? catalog.find(command.options["target"]) : nullptr;
    return target.map([&](const ProfilePtr &profile) {
        Criteria criteria{profile};
        if (command.options.contains("log"))
            criteria.log = std::make_shared<LogReading>(readLog(
                LogText(command.options["log"].toUtf8()), model, analyse(model), catalog, profile));
        return criteria;
    });
}

} // namespace

Result<Step> perform(const Model &model, const Commands &commands, const Criteria &criteria,
                     const Cancellation &cancellation)
{
    Step step{Edit::none(model)};
    QStringList labels;
    for (const Command &command : commands) {
        const Result<Edit> edit =
            applyCommand(step.edit.patch.after, command, criteria, cancellation);
        if (!edit)
            return failure(edit.error());
        if (!edit->isEmpty()) {
            step.recipe.push_back(Recipe::Step::describing(
                withCriteria(command, criteria), step.edit.patch.after, edit->patch.label));
            step.edit.patch.added = edit->patch.added;
            labels += edit->patch.label;
        }
        step.edit.append(*edit);
    }
    step.edit.patch.label = labels.join("; ");
    return step;
}

Result<std::vector<Step>> replay(const Recipe &recipe, const Model &model, const Catalog &catalog,
                                 const Cancellation &cancellation)
{
    std::vector<Step> steps;
    for (size_t i = 0; i < recipe.steps.size() && !cancellation.isRequested(); ++i) {
        const Model current = steps.empty() ? model : steps.back().edit.patch.after;
        const Result<Step> step =
            recipe.steps[i].commandFor(current).and_then([&](const Command &command) {
                return criteriaOf(command, current, catalog)
                    .and_then([&](const Criteria &criteria) {
                        return perform(current, {command}, criteria, cancellation);
                    });
            });
        if (!step)
            return failure(
                Tr::tr("Step %1, “%2”, no longer fits. %3")
                    .arg(QString::number(i + 1), recipe.steps[i].label, step.error().message));
        if (!step->edit.isEmpty())
            steps.push_back(*step);
    }
    return steps;
}

} // namespace opmend
