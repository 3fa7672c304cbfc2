// Short names for files that are shown side by side.
#pragma once

#include <QStringList>

namespace opmend {

/// Each file's name, behind as many of its folders as tell it from the others.
QStringList distinctFileNames(const QStringList &paths);

} // namespace opmend
