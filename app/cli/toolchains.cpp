#include "asking.h"
#include "core/session/preferences.h"
#include "core/toolchains/discovery.h"

namespace opmend::cli {
namespace {

void changePreferences(const QCommandLineParser &parser)
{
    Preferences preferences = Preferences::load();
    const Site named{parser.value("python"), parser.value("prefix"), parser.value("shared-folder")};
    if (named.isPath())
        throw Stop{Tr::tr("Name a place with --python or --prefix.")};
    // A place that has gone can still be forgotten.
    for (const Site &site : parser.isSet("forget") ? std::vector{named} : chosenSites(parser)) {
        std::erase_if(preferences.sites,
                      [&](const Site &each) { return each.text() == site.absolute().text(); });
        if (!parser.isSet("forget"))
            preferences.sites.push_back(site.absolute());
    }
    preferences.save();
}

Outcome listToolchains(const QCommandLineParser &parser)
{
    const bool changes = parser.isSet("remember") || parser.isSet("forget");
    if (changes)
        changePreferences(parser);
    const Preferences preferences = Preferences::load();
    const Inventory inventory = preferences.withCommands(
        findToolchains(changes ? preferences.sitesWithPath() : chosenSites(parser)));
    std::ranges::for_each(inventory.problems, printNotice);

    QList<QStringList> rows;
    QJsonArray found;
    for (const auto &[target, toolchain] : inventory.found) {
        const bool isUntried = !toolchain.caveat().isEmpty();
        rows += QStringList{target, toolchain.title(),
                            toolchain.place()
                                + (isUntried ? "  (" + Tr::tr("untried") + ')' : QString())};
        found +=
            QJsonObject{{"target", target},
                        {"name", toolchain.name()},
                        {"version", toolchain.version.isEmpty() ? QJsonValue() : toolchain.version},
                        {"place", toolchain.place()},
                        {"untried", isUntried}};
    }
    const QStringList missing = inventory.missingTargets();
    QString text = table(rows);
    if (!missing.isEmpty())
        text += Tr::tr("Not found: %1. Name their environments with --python or --prefix.")
                    .arg(missing.join(", "));
    return {text,
            {{"toolchains", found},
             {"missing", QJsonArray::fromStringList(missing)},
             {"problems", QJsonArray::fromStringList(inventory.problems)}}};
}

} // namespace

Subcommand toolchainsSubcommand()
{
    return {
        Tr::tr("List the toolchains that are installed, which --ask can use."),
        {},
        siteOptions()
            + QList<QCommandLineOption>{{"remember", Tr::tr("Keep this place in the preferences.")},
                                        {"forget",
                                         Tr::tr("Take this place out of the preferences.")}},
        listToolchains};
}

} // namespace opmend::cli
