// Writes a hand-over into a folder.
#pragma once

#include "handover.h"

#include "core/base/inputfiles.h"

#include <QJsonObject>

namespace opmend {

/// Replaces or removes only files of an earlier hand-over that are as it wrote them. Nothing moves
/// in before all is written. Returns the manifest.
Result<QJsonObject> saveHandover(const Handover &handover, const QString &folder,
                                 const Cancellation &cancellation = {},
                                 const InputFiles &inputs = {});

} // namespace opmend
