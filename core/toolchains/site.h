// A place where toolchains may be installed.
#pragma once

#include "core/base/result.h"

#include <QStringList>

namespace opmend {

/// Only the user names one, on the command line or in the preferences. An empty one is PATH.
struct Site
{
    QString python; ///< An environment's folder, or its interpreter.
    QString prefix; ///< Such as `docker exec NAME`, as typed. No shell reads it.
    /// With a prefix: `FOLDER`, or `FOLDER:INSIDE` if it has another name behind the prefix.
    QString sharedFolder;

    bool operator==(const Site &) const = default;

    bool isPath() const { return python.isEmpty() && prefix.isEmpty(); }
    QString text() const;
    Result<> check() const;
    /// To be kept, since the next start may be in another folder.
    Site absolute() const;

    QStringList prefixWords() const;
    QString outerFolder() const;
    /// The name behind the prefix of a path in the shared folder.
    QString pathInside(const QString &path) const;
};

} // namespace opmend
