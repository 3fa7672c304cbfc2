#include "core/transforms/simplify.h"
#include "options.h"
#include "reports.h"

namespace opmend::cli {
namespace {

Outcome runSimplify(const QCommandLineParser &parser)
{
    requiredValue(parser, "o");
    SimplifyOptions options{.target = chosenTarget(parser, Catalog())};
    const std::vector<SimplifyGroupInfo> groups = simplifyGroups();
    for (const QString &id : parser.values("skip-pass")) {
        const auto found = std::ranges::find(groups, id, &SimplifyGroupInfo::id);
        if (found == groups.end())
            throw Stop{Tr::tr("There is no pass “%1”.").arg(id)};
        options.skipped.insert(found->group);
    }
    const Model model = loadOperand(parser);
    for (const QString &name : parser.values("keep"))
        std::ranges::copy(require(selectNodes(model, name)),
                          std::inserter(options.pinned, options.pinned.end()));
    return verifyAndSave(parser, {simplify(model, options)});
}

} // namespace

Subcommand simplifySubcommand()
{
    QStringList passes;
    for (const SimplifyGroupInfo &pass : simplifyGroups())
        passes += pass.id;
    const QList<QCommandLineOption> options{
        targetOption(),
        {"keep", Tr::tr("Leave this node as it is."), "NODE"},
        {"skip-pass", Tr::tr("Switch off one of: %1.").arg(passes.join(", ")), "ID"}};
    return {Tr::tr("Fold, merge and fuse nodes, verify the result and save it."),
            {"MODEL"},
            options + rewritingOptions(),
            runSimplify};
}

} // namespace opmend::cli
