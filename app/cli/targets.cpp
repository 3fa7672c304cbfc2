#include "options.h"
#include "subcommand.h"

namespace opmend::cli {
namespace {

Outcome listTargets(const QCommandLineParser &)
{
    QList<QStringList> rows{{"ID", Tr::tr("Name"), Tr::tr("Confidence"), Tr::tr("Version")}};
    QJsonArray list;
    for (const ProfilePtr &target : catalog().all()) {
        const bool isBuiltIn = target->isBuiltIn();
        rows += QStringList{target->id, target->name, target->confidence,
                            target->version + (isBuiltIn ? "" : " (" + target->file + ')')};
        list += QJsonObject{{"id", target->id},
                            {"name", target->name},
                            {"version", target->version},
                            {"confidence", target->confidence},
                            {"about", target->about},
                            {"sources", QJsonArray::fromStringList(target->sources.values())},
                            {"file", isBuiltIn ? QJsonValue() : target->file}};
    }
    const QStringList problems = catalog().problems();
    const QStringList warnings = catalog().warnings();
    std::ranges::for_each(problems + warnings, printNotice);
    return {table(rows),
            {{"targets", list},
             {"problems", QJsonArray::fromStringList(problems)},
             {"warnings", QJsonArray::fromStringList(warnings)}}};
}

} // namespace

Subcommand targetsSubcommand()
{
    return {Tr::tr("List the targets."), {}, {}, listTargets};
}

} // namespace opmend::cli
