#include "preferences.h"

#include <QProcess>
#include <QSettings>

namespace opmend {

Preferences Preferences::load()
{
    const QSettings settings;
    Preferences preferences{settings.value("language").toString(),
                            settings.value("theme").toString()};
    const QVariantMap stored = settings.value("commands").toMap();
    for (const auto &[target, command] : stored.asKeyValueRange())
        preferences.commands[target] = command.toString();
    preferences.secondsAllowed =
        std::max(settings.value("secondsAllowed", preferences.secondsAllowed).toInt(), 1);
    preferences.runtime = settings.value("runtime").toString();
    for (const QVariant &entry : settings.value("sites").toList()) {
        const QVariantMap site = entry.toMap();
        preferences.sites.push_back({site["python"].toString(), site["prefix"].toString(),
                                     site["sharedFolder"].toString()});
    }
    return preferences;
}

void Preferences::save() const
{
    QVariantMap stored;
    for (const auto &[target, command] : commands.asKeyValueRange()) {
        if (!command.isEmpty())
            stored[target] = command;
    }
    QVariantList places;
    for (const Site &site : sites)
        places += QVariantMap{
            {"python", site.python}, {"prefix", site.prefix}, {"sharedFolder", site.sharedFolder}};
    QSettings settings;
    settings.setValue("sites", places);
    settings.setValue("language", language);
    settings.setValue("theme", theme);
    settings.setValue("commands", stored);
    settings.setValue("secondsAllowed", secondsAllowed);
    settings.setValue("runtime", runtime);
}

std::vector<Site> Preferences::sitesWithPath() const
{
    std::vector<Site> all = sites;
    all.emplace_back();
    return all;
}

Inventory Preferences::withCommands(Inventory inventory) const
{
    std::vector<Installation> own;
    for (const auto &[target, command] : commands.asKeyValueRange()) {
        if (const QStringList words = QProcess::splitCommand(command); !words.isEmpty())
            own.push_back({target, {words, secondsAllowed}});
    }
    inventory.found.insert(inventory.found.begin(), own.begin(), own.end());
    return inventory;
}

Result<Toolchain> Preferences::toolchainFor(const Profile &target,
                                            const Cancellation &cancellation) const
{
    // Beyond the target that has an adapter, a base may be another toolchain's.
    const QString adapted = adaptedTarget(target);
    for (const QString &id : target.lineage) {
        if (const QStringList words = QProcess::splitCommand(commands.value(id)); !words.isEmpty())
            return Toolchain{words, secondsAllowed};
        if (id == adapted)
            break;
    }
    return findToolchainFor(target, sitesWithPath(), cancellation).map([&](Toolchain toolchain) {
        toolchain.secondsAllowed = secondsAllowed;
        return toolchain;
    });
}

} // namespace opmend
