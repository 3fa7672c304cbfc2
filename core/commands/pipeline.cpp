#include "pipeline.h"

#include "core/adapting/reference.h"
#include "core/analysis/declaredshapes.h"
#include "core/io/files/draftahead.h"
#include "core/io/files/save.h"
#include "core/partition/partfiles.h"
#include "core/targets/configs/confignames.h"
#include "lookuptables.h"
#include "proof.h"
#include "registry.h"

namespace opmend {
namespace {

using Reads = CommandDeclaration::Reads;

/// What steers a command must come along in a recipe.
Command withCriteria(Command command, Reads reads, const Criteria &criteria)
{
    if (const ProfilePtr &target = criteria.target)
        command.options["target"] = target->isBuiltIn() ? target->id : target->file;
    if (criteria.log && reads == Reads::TargetAndLog)
        command.options["log"] = criteria.log->excerpt;
    return command;
}

Result<Criteria> recordedCriteria(const Command &command, const Model &model,
                                  const Catalog &catalog)
{
    const Result<ProfilePtr> target =
        command.options.contains("target") ? catalog.find(command.options["target"]) : nullptr;
    if (!target)
        return failure(target.error());
    Criteria criteria{*target};
    if (command.options.contains("log"))
        criteria.log = std::make_shared<LogReading>(readLog(
            LogText(command.options["log"].toUtf8()), model, analyse(model), catalog, *target));
    return criteria;
}

Result<Proposal> performOne(const Model &model, const Command &command, const Criteria &offered,
                            const Cancellation &cancellation, const InputOptions &inputs = {})
{
    if (const Result<> checked = checkCommand(command); !checked)
        return failure(checked.error());
    const auto isPresent = [&](auto id) { return model.contains(id); };
    if (!std::ranges::all_of(command.nodes, isPresent)
        || !std::ranges::all_of(command.values, isPresent))
        return failure(Tr::tr("What was selected is no longer in the model."));

    const CommandDeclaration &declaration = *findCommand(command.name);
    const Criteria criteria =
        declaration.reads == Reads::Nothing ? Criteria() : offered.withoutMeasurement();
    const Request request{model, command, criteria, cancellation};
    if (declaration.cut) {
        return declaration.cut(request).map([&](const Parts &parts) {
            return Proposal{
                .edit = Edit::none(model), .writes = declaration.writes, .parts = parts};
        });
    }
    const Result<Settled> settled =
        declaration.settle ? declaration.settle(request, inputs) : Settled{command};
    if (!settled)
        return failure(settled.error());
    return declaration.edit({model, settled->command, criteria, cancellation}).map([&](Edit edit) {
        edit.notes += settled->notes;
        Proposal proposal{edit, {edit}};
        if (!edit.isEmpty())
            proposal.recipe = {Recipe::Step::describing(
                withCriteria(settled->command, declaration.reads, criteria), model,
                edit.patch.label)};
        return proposal;
    });
}

Result<Proposal> replayOne(const Recipe::Step &step, const Model &model, const Catalog &catalog,
                           const Cancellation &cancellation)
{
    if (const CommandDeclaration *declaration = findCommand(step.command.name);
        declaration && declaration->cut)
        return failure(Tr::tr("“%1” writes files, which a recipe cannot.").arg(declaration->name));
    const Result<Command> command = step.commandFor(model);
    if (!command)
        return failure(command.error());
    return recordedCriteria(*command, model, catalog).and_then([&](const Criteria &criteria) {
        return performOne(model, *command, criteria, cancellation);
    });
}

/// Pins the dimensions such as `a + b` whose parts have got sizes since `start`. That waits for
/// the last of the commands that set sizes, since any of them may name such a dimension itself.
Proposal withFormulasPinned(const Model &start, const Model &model)
{
    Proposal total = Proposal::none(model);
    for (const auto &[name, size] : workedOutSizes(start, model)) {
        const Command pin{"dim", display(name) + '=' + QString::number(size)};
        if (const Result<Proposal> next = performOne(total.result(), pin, {}, {}))
            total.append(*next);
        else
            total.edit.notes +=
                Tr::tr("“%1” works out to %2, but stays dynamic. %3")
                    .arg(display(name), QString::number(size), next.error().message);
    }
    return total;
}

Written withTables(const Proposal &proposal, const QString &path, const QStringList &warnings)
{
    return {warnings + saveLookupTables(proposal.edit, path)};
}

} // namespace

bool setsSizes(const Command &command)
{
    return command.name == "dim" || command.name == "shape" || command.name == "batch";
}

Result<Proposal> perform(const Model &model, const Commands &commands, const Criteria &criteria,
                         const Cancellation &cancellation, const InputOptions &inputs)
{
    Proposal total = Proposal::none(model);
    for (size_t i = 0; i < commands.size(); ++i) {
        const Result<Proposal> next =
            performOne(total.result(), commands[i], criteria, cancellation, inputs);
        if (!next)
            return next;
        total.append(*next);
        if (setsSizes(commands[i])
            && std::ranges::none_of(std::span(commands).subspan(i + 1), setsSizes))
            total.append(withFormulasPinned(model, total.result()));
    }
    if (criteria.config)
        total.edit.notes += namesLostToConfig(*criteria.config, model, total.result());
    return total;
}

Result<std::vector<Proposal>> replay(const Recipe &recipe, const Model &model,
                                     const Catalog &catalog, const Cancellation &cancellation)
{
    std::vector<Proposal> proposals;
    for (size_t i = 0; i < recipe.steps.size() && !cancellation.isRequested(); ++i) {
        const Recipe::Step &step = recipe.steps[i];
        Result<Proposal> next = replayOne(
            step, proposals.empty() ? model : proposals.back().result(), catalog, cancellation);
        if (!next)
            return failure(next.error().reworded(
                Tr::tr("Step %1, “%2”, no longer fits. %3")
                    .arg(QString::number(i + 1), step.label, next.error().message)));
        const auto later = std::span(recipe.steps).subspan(i + 1);
        if (setsSizes(step.command)
            && std::ranges::none_of(later, setsSizes, &Recipe::Step::command))
            next->append(withFormulasPinned(model, next->result()));
        if (!next->edit.isEmpty())
            proposals.push_back(*next);
    }
    return proposals;
}

Findings newFaults(const Proposal &proposal, const ProfilePtr &target)
{
    const auto faultsOf = [&](const Model &model) {
        Findings faults = diagnose(model, {target}).findings;
        std::erase_if(faults, [](const Finding &each) {
            return each.source != Finding::Source::Onnx || each.severity() == Severity::Note;
        });
        return faults;
    };
    Findings faults = faultsOf(proposal.result());
    // An old fault may have moved to a node that has replaced its own.
    std::multiset<FindingCode> moved;
    for (const Finding &old : faults.empty() ? Findings() : faultsOf(proposal.original())) {
        const auto same = std::ranges::find_if(faults, [&](const Finding &each) {
            return std::tie(each.code, each.node, each.value)
                   == std::tie(old.code, old.node, old.value);
        });
        if (same != faults.end())
            faults.erase(same);
        else
            moved.insert(old.code);
    }
    Findings added;
    std::ranges::copy_if(faults, std::back_inserter(added),
                         [&](const Finding &each) { return moved.extract(each.code).empty(); });
    const auto hasOutputs = [](const Model &model) {
        return !model.graph(model.mainGraph()).outputs.empty();
    };
    if (hasOutputs(proposal.original()) && !hasOutputs(proposal.result()))
        added.insert(added.begin(), {.message = Tr::tr("It has no output left.")});
    return added;
}

Verification verifyProposal(const Proposal &proposal, const VerificationOptions &options)
{
    std::optional<Verification> worst;
    QStringList notRun;
    const bool hasOwnProofs = proposal.hasOwnProofs();
    const auto consider = [&](const Verification &next, bool saysMore) {
        notRun += next.notRun;
        if (worst && hasOwnProofs)
            worst = bothOf(*worst, next);
        else if (!worst || next.status > worst->status
                 || (next.status == worst->status && saysMore))
            worst = next;
    };
    for (size_t i = 0; i < proposal.stages.size(); ++i) {
        if (!hasOwnProofs)
            consider(verifyEdit(proposal.stages[i], options), proposal.stages[i].changesBatch);
        else if (!proposal.stages[i].isEmpty())
            consider(verifyAmongOwnProofs(proposal.stages, i, options), true);
    }
    if (!proposal.parts.empty())
        consider(verifyParts(proposal.result(), modelsOf(proposal.parts), options), true);
    if (!worst)
        return verifyEdit(proposal.edit, options);
    notRun.removeDuplicates();
    worst->notRun = notRun;
    return *worst;
}

Verification verifyOnRequest(const Proposal &proposal, const VerificationOptions &options)
{
    return proposal.hasOwnProofs() ? verifyProposal(proposal, options)
                                   : verifyOnRequest(proposal.edit, options);
}

Result<Written> writeProposal(const Proposal &proposal, const QString &path,
                              const Cancellation &cancellation)
{
    using enum CommandDeclaration::Writes;
    if (proposal.writes == FolderOfParts) {
        QStringList notes;
        return saveParts(proposal.parts, path, cancellation, &notes)
            .map([&](const QJsonObject &manifest) { return Written{notes, manifest}; });
    }
    const Model &model =
        proposal.writes == OnePart ? proposal.parts.front().model : proposal.result();
    return saveModel(model, path, cancellation)
        .map(std::bind_front(withTables, std::cref(proposal), path));
}

Result<Delivery> verifyAndWrite(const Proposal &proposal, const QString &path,
                                const VerificationOptions &options,
                                Verification::Status worstWritten)
{
    if (proposal.writes == CommandDeclaration::Writes::FolderOfParts) {
        if (const Result<> allowed = checkPartsFolder(path, proposal.parts.size()); !allowed)
            return failure(allowed.error());
    }
    std::optional<DraftAhead> draft;
    if (proposal.writes == CommandDeclaration::Writes::WholeModel
        && DraftAhead::isWorthIt(proposal.result()))
        draft.emplace(proposal.result(), path);
    const Verification verification = verifyProposal(proposal, options);
    if (options.cancellation.isRequested())
        return failure(Error::cancelled());
    if (verification.status > worstWritten)
        return Delivery{verification};
    const Result<Written> written =
        draft ? draft->commit().map(std::bind_front(withTables, std::cref(proposal), path))
              : writeProposal(proposal, path, options.cancellation);
    return written.map([&](const Written &files) { return Delivery{verification, files}; });
}

} // namespace opmend
