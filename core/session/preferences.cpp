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
    return preferences;
}

void Preferences::save() const
{
    QVariantMap stored;
    for (const auto &[target, command] : commands.asKeyValueRange()) {
        if (!command.isEmpty())
            stored[target] = command;
    }
    QSettings settings;
    settings.setValue("language", language);
    settings.setValue("theme", theme);
    settings.setValue("commands", stored);
    settings.setValue("secondsAllowed", secondsAllowed);
    settings.setValue("runtime", runtime);
}

Toolchain Preferences::toolchainFor(const QString &target) const
{
    return {QProcess::splitCommand(commands.value(target)), secondsAllowed};
}

} // namespace opmend
