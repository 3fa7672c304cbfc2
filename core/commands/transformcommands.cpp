#include "transformcommands.h"

#include "core/transforms/planner.h"
#include "core/transforms/simplify.h"

namespace opmend {
namespace {

Result<Edit> runSimplify(const Request &request)
{
    const Command &command = request.command;
    SimplifyOptions options{.target = request.criteria.target,
                            .pinned = {command.nodes.begin(), command.nodes.end()},
                            .cancellation = request.cancellation};
    for (const SimplifyGroupInfo &info : simplifyGroups()) {
        if (command.words("skip").contains(info.id))
            options.skipped.insert(info.group);
    }
    return simplify(request.model, options);
}

CommandDeclaration simplifyCommand()
{
    Parameter skip{.key = "skip",
                   .type = Parameter::Type::Words,
                   .option = "skip-pass",
                   .valueName = "ID",
                   .help = Tr::tr("Switch a pass off."),
                   .label = Tr::tr("&Skip Passes")};
    for (const SimplifyGroupInfo &info : simplifyGroups())
        skip.choices.push_back({info.id, info.title});
    return {.name = "simplify",
            .title = Tr::tr("Simplify"),
            .description = Tr::tr("Fold, merge and fuse nodes, verify the result and save it."),
            .edit = runSimplify,
            .options = {skip},
            .nodes = Parameter{.key = "keep",
                               .valueName = "NODE",
                               .help = Tr::tr("Leave this node as it is.")},
            .reads = CommandDeclaration::Reads::Target,
            .commandLine = CommandDeclaration::CommandLine::Subcommand,
            .isPreviewed = true};
}

Result<Edit> runFix(const Request &request)
{
    return fixForTarget(request.model, {request.criteria, request.command.hasFlag("approximate"),
                                        request.cancellation});
}

CommandDeclaration fixCommand()
{
    const Parameter approximate{.key = "approximate",
                                .type = Parameter::Type::Flag,
                                .help = Tr::tr("Allow rewrites that change the results slightly."),
                                .label = Tr::tr("Allow a&pproximations")};
    return {.name = "fix",
            .title = Tr::tr("Fix for Target"),
            .description = Tr::tr("Rewrite what a target refuses, verify the result and save it."),
            .edit = runFix,
            .options = {approximate},
            .reads = CommandDeclaration::Reads::TargetAndLog,
            .commandLine = CommandDeclaration::CommandLine::Subcommand,
            .needsOneOf = {"target"},
            .precededBy = {"dim", "shape", "set-input"},
            .reportsFindings = true,
            .isPreviewed = true};
}

} // namespace

CommandDeclarations transformCommands()
{
    return {
        simplifyCommand(),
        fixCommand(),
    };
}

} // namespace opmend
