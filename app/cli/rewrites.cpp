#include "core/rewrite/registry.h"
#include "subcommand.h"

namespace opmend::cli {
namespace {

Outcome listRewrites(const QCommandLineParser &parser)
{
    constexpr std::array kinds{"exact", "approximate", "changes-meaning"};
    QList<QStringList> rows;
    QJsonArray list;
    const Rewrites &listed = parser.isSet("all") ? allRewrites() : offeredRewrites();
    for (const Rewrite &rewrite : listed) {
        const QString kind = kinds[size_t(rewrite.exactness())];
        rows += QStringList{rewrite.id(), kind, rewrite.title().text()};
        QJsonArray repairs;
        for (const FindingCode code : rewrite.repairs())
            repairs += code.id();
        list += QJsonObject{{"id", rewrite.id()},
                            {"title", rewrite.title().text()},
                            {"exactness", kind},
                            {"repairs", repairs}};
    }
    return {table(rows), {{"rewrites", list}}};
}

} // namespace

Subcommand rewritesSubcommand()
{
    return {Tr::tr("List the rewrites that “edit --rewrite” takes."),
            {},
            {{"all", Tr::tr("Also list the single rules behind “simplify” and “decompose”.")}},
            listRewrites};
}

} // namespace opmend::cli
