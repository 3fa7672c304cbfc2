#include "transformcommands.h"

#include "core/rewrite/registry.h"
#include "core/transforms/planner.h"
#include "core/transforms/simplify.h"

namespace opmend {
namespace {

std::set<QString> idsIn(QString text)
{
    const QStringList ids = text.replace(',', ' ').split(' ', Qt::SkipEmptyParts);
    return {ids.begin(), ids.end()};
}

Result<> checkRewriteIds(const QString &text)
{
    for (const QString &id : idsIn(text)) {
        if (!findRewrite(id))
            return failure(Tr::tr("There is no rewrite “%1”.").arg(id));
    }
    return {};
}

Parameter leavingOut()
{
    return {.key = "without",
            .valueName = "ID,...",
            .help = Tr::tr("Do without these rewrites."),
            .check = checkRewriteIds};
}

Result<Edit> runSimplify(const Request &request)
{
    const Command &command = request.command;
    SimplifyOptions options{.target = request.criteria.target,
                            .pinned = {command.nodes.begin(), command.nodes.end()},
                            .leftOut = idsIn(command.options["without"]),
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
                   .help = Tr::tr("Switch a pass off.")};
    for (const SimplifyGroupInfo &info : simplifyGroups())
        skip.choices.push_back({info.id, info.title});
    return {.name = "simplify",
            .title = Tr::tr("Simplify"),
            .description = Tr::tr("Fold, merge and fuse nodes, verify the result and save it."),
            .edit = runSimplify,
            .options = {skip, leavingOut()},
            .nodes = Parameter{.key = "keep",
                               .valueName = "NODE",
                               .help = Tr::tr("Leave this node as it is.")},
            .reads = CommandDeclaration::Reads::Target,
            .commandLine = CommandDeclaration::CommandLine::Subcommand,
            .isPreviewed = true};
}

Result<Edit> runFix(const Request &request)
{
    return fixForTarget(request.model,
                        {request.criteria, request.command.hasFlag("approximate"),
                         request.cancellation, idsIn(request.command.options["without"])});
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
            .options = {approximate, leavingOut()},
            .reads = CommandDeclaration::Reads::TargetAndLog,
            .commandLine = CommandDeclaration::CommandLine::Subcommand,
            .needsOneOf = {"target"},
            .precededBy = {"dim", "shape", "set-input", "static-cache"},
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
