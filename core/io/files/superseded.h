// What becomes of the data files that a model no longer uses after a save.
#pragma once

#include "core/base/platform/platform.h"

#include <QStringList>

#include <map>

namespace opmend {

/// Data files that the caller's own saves of one model have written, each as it was left.
using OwnDataFiles = std::map<QString, platform::FileStatus>;

/// Empty if no model can be read there.
QStringList dataFilesOfModelAt(const QString &modelPath);

/// Whether a file is no model, and a model beside it has its weights there.
bool isDataOfNeighbour(const QString &path);

/// Nobody can know who else needs a data file, so of `former` only an unused one in `own` is
/// removed. Returns a note about the other unused ones, if there are any.
QStringList retireDataFiles(const QStringList &former, const QString &modelPath, OwnDataFiles &own);

} // namespace opmend
