// Compares and completes paths as the system understands them.
#pragma once

#include <QString>

namespace opmend {

/// Unlike Qt's, it knows that `..` after a linked folder leads to the parent of the link's target.
QString absolutePath(const QString &path);
/// Whether both lead to one regular file, by whatever names and links.
bool isSameFile(const QString &first, const QString &second);
/// Whether both are one name in one folder, even if nothing is there.
bool isSamePlace(const QString &first, const QString &second);
/// Also by a link that leads nowhere.
bool isTaken(const QString &path);

} // namespace opmend
