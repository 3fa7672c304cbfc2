// Writes the tables that an edit has left to the host.
#pragma once

#include "core/model/edit.h"

namespace opmend {

/// As .npy files beside the model at `modelPath`. A file with other content is never replaced.
/// The model is there by now, so a failure is only among what the user is told.
QStringList saveLookupTables(const Edit &edit, const QString &modelPath);

} // namespace opmend
