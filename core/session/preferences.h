// What the user has set for good. The only source of toolchain commands.
#pragma once

#include "core/runtime/process/toolchain.h"

#include <QMap>

namespace opmend {

struct Preferences
{
    QString language;                ///< "en", "zh_CN", or empty for the system's.
    QString theme;                   ///< "light", "dark", or empty for the system's.
    QMap<QString, QString> commands; ///< By target ID, as typed.
    int secondsAllowed = Toolchain().secondsAllowed;
    QString runtime; ///< Where the ONNX Runtime to use is, or empty for Opmend's own.

    static Preferences load();
    void save() const;

    /// Without a command if none is set.
    Toolchain toolchainFor(const QString &target) const;
};

} // namespace opmend
