#include "subcommand.h"

namespace opmend::cli {
namespace {

Outcome listRewrites(const QCommandLineParser &)
{
    constexpr std::array kinds{"exact", "approximate", "changes-meaning"};
    QList<QStringList> rows;
    QJsonArray list;
    for (const Rewrite &rewrite : allRewrites()) {
        const QString kind = kinds[size_t(rewrite.exactness)];
        rows += QStringList{rewrite.id, kind, rewrite.title};
        QJsonArray repairs;
        for (const FindingCode code : rewrite.repairs)
            repairs += code.id();
        list += QJsonObject{{"id", rewrite.id},
                            {"title", rewrite.title},
                            {"exactness", kind},
                            {"repairs", repairs}};
    }
    return {table(rows), {{"rewrites", list}}};
}

} // namespace

Subcommand rewritesSubcommand()
{
    return {Tr::tr("List the rewrites that “edit --rewrite” takes."), {}, {}, listRewrites};
}

} // namespace opmend::cli
