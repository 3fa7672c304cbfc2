// Writes the parts of a split model, with their manifest.
#pragma once

#include "parts.h"

#include <QJsonObject>

namespace opmend {

std::vector<Model> modelsOf(const Parts &parts);

/// Writes `part_00.onnx`, … and `manifest.json` into a folder, and returns the manifest.
Result<QJsonObject> saveParts(const Parts &parts, const QString &folder,
                              const Cancellation &cancellation = {});

} // namespace opmend
