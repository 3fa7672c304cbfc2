// What the user has set for good. The only source of toolchain commands.
#pragma once

#include "core/toolchains/discovery.h"

#include <QMap>

namespace opmend {

struct Preferences
{
    QString language;                ///< "en", "zh_CN", or empty for the system's.
    QString theme;                   ///< "light", "dark", or empty for the system's.
    QMap<QString, QString> commands; ///< By target ID, as typed.
    int secondsAllowed = Toolchain().secondsAllowed;
    QString runtime; ///< Where the ONNX Runtime to use is, or empty for Opmend's own.
    std::vector<Site> sites;

    static Preferences load();
    void save() const;

    std::vector<Site> sitesWithPath() const;
    /// With the commands in front, since they are preferred.
    Inventory withCommands(Inventory inventory) const;
    /// The command for it or for a profile that it inherits from, else what an adapter finds. Slow.
    Result<Toolchain> toolchainFor(const Profile &target,
                                   const Cancellation &cancellation = {}) const;
};

} // namespace opmend
