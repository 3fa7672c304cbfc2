#include "commands.h"

#include "assignments.h"
#include "core/editing/handedit.h"
#include "core/rewrite/engine/application.h"
#include "core/rewrite/opset/modelconversion.h"
#include "core/rewrite/registry.h"
#include "core/rewrite/rules/repair/embedding.h"
#include "core/transforms/batch.h"
#include "core/transforms/dimensions.h"
#include "core/transforms/planner.h"
#include "core/transforms/simplify.h"
#include "core/transforms/storage.h"

namespace opmend {
namespace {

Result<Edit> rewrite(const Model &model, const Command &command, const Criteria &criteria)
{
    const QString id = command.argument.section(':', 0, 0);
    const QString selector = command.argument.section(':', 1);
    const Rewrite *found = findRewrite(id);
    if (!found)
        return failure(Tr::tr("There is no rewrite “%1”. “opmend rewrites” lists them.").arg(id));
    return (command.argument.contains(':') ? selectNodes(model, selector) : command.nodes)
        .and_then([&](const std::vector<NodeId> &nodes) {
            return applyRewrite(*found, diagnose(model, criteria), nodes);
        });
}

Result<Edit> batch(const Model &model, const Command &command, const Criteria &)
{
    bool isNumber = false;
    const int size = command.argument.toInt(&isNumber);
    if (!isNumber && !command.argument.contains(QRegularExpression(R"(^[^\d\s.+-])")))
        return failure(
            Tr::tr("The batch is a name or a whole number, not “%1”.").arg(command.argument));
    return setBatch(model, isNumber ? Dim(size) : Dim::symbol(command.argument.toStdString()));
}

template<Result<Edit> (*convert)(const Model &, int64_t)>
Result<Edit> toVersion(const Model &model, const Command &command, const Criteria &)
{
    bool isNumber = false;
    const int version = command.argument.toInt(&isNumber);
    return isNumber ? convert(model, version)
                    : failure(Tr::tr("“%1” is not a version number.").arg(command.argument));
}

template<WeightStorage storage>
Result<Edit> externalData(const Model &model, const Command &, const Criteria &)
{
    return storeExternally(model, storage);
}

Result<Edit> embedAll(const Model &model, const Command &, const Criteria &)
{
    return embedData(model).map([](Edit &&edit) {
        return edit.isEmpty() ? Edit::none(edit.patch.before) : std::move(edit);
    });
}

} // namespace

Result<std::vector<NodeId>> selectNodes(const Model &model, const QString &name)
{
    const NameIndex names(model);
    if (names.nodes(name).empty()) {
        if (std::vector<NodeId> nodes = names.nodesOfOperator(name); !nodes.empty())
            return nodes;
        if (names.values(name).empty())
            return failure(
                Tr::tr("The model has no node, tensor or operator named “%1”.").arg(name));
    }
    return names.resolve(name).and_then([&](const Place &place) -> Result<std::vector<NodeId>> {
        if (!place.node)
            return failure(
                Tr::tr("“%1” is an input or a constant; no node produces it.").arg(name));
        return std::vector{place.node};
    });
}

const std::vector<CommandInfo> &allCommands()
{
    static const std::vector<CommandInfo> all{
        {"decompose", "NODE_OR_OP",
         Tr::tr("Replace that node, or every node of that type, with simpler standard operators."),
         [](const Model &model, const Command &command, const Criteria &) {
             return rewrite(model, {{}, "decompose:" + command.argument}, {});
         }},
        {"rewrite", "ID[:NODE]", Tr::tr("Apply a rewrite to one node, or wherever it matches."),
         rewrite},
        {"batch", "DIM_OR_N", Tr::tr("Make the batch dynamic, or pin it."), batch},
        {"dim", "DIM=N", Tr::tr("Pin a named dimension."),
         [](const Model &model, const Command &command, const Criteria &) {
             return parseDimSize(command.argument).and_then([&](const auto &dim) {
                 return setDimension(model, dim.first, dim.second);
             });
         }},
        {"shape", "INPUT=1x3xHxW", Tr::tr("Set an input's shape."),
         [](const Model &model, const Command &command, const Criteria &) {
             return parseInputShape(command.argument).and_then([&](const auto &shape) {
                 return setInputShape(model, shape.first, shape.second);
             });
         }},
        {"opset", "N", Tr::tr("Convert the model to this opset."), toVersion<convertOpset>},
        {"ir", "N", Tr::tr("Convert the model to this IR version."), toVersion<convertIrVersion>},
        {"embed-data", {}, Tr::tr("Store all weights in the model file."), embedAll},
        {"external-data",
         {},
         Tr::tr("Store the weights in one data file beside the model."),
         externalData<WeightStorage::OneDataFile>},
        {"external-data-per-tensor",
         {},
         Tr::tr("Store each weight in a file of its own."),
         externalData<WeightStorage::FileForEach>},
        {"locate-data", "FILE", Tr::tr("Take this file for a data file that is missing."),
         [](const Model &model, const Command &command, const Criteria &) {
             return locateData(model, command.argument);
         }},
    };
    return all;
}

Result<Edit> applyCommand(const Model &model, const Command &command, const Criteria &criteria,
                          const Cancellation &cancellation)
{
    const auto isPresent = [&](auto id) { return model.contains(id); };
    if (!std::ranges::all_of(command.nodes, isPresent)
        || !std::ranges::all_of(command.values, isPresent))
        return failure(Tr::tr("What was selected is no longer in the model."));
    if (command.name == "fix")
        return fixForTarget(model,
                            {criteria, command.options["approximate"] == "true", cancellation});
    if (command.name == "simplify") {
        std::set<SimplifyGroup> skipped;
        for (const SimplifyGroupInfo &info : simplifyGroups()) {
            if (command.options["skip"].split(' ').contains(info.id))
                skipped.insert(info.group);
        }
        return simplify(
            model,
            {criteria.target, {command.nodes.begin(), command.nodes.end()}, skipped, cancellation});
    }
    if (const auto found = std::ranges::find(allCommands(), command.name, &CommandInfo::name);
        found != allCommands().end())
        return found->apply(model, command, criteria);
    return applyHandEdit(model, command)
        .value_or(failure(Tr::tr("There is no command “%1”.").arg(command.name)));
}

} // namespace opmend
