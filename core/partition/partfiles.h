// Writes the parts of a split model, with their manifest.
#pragma once

#include "core/base/inputfiles.h"
#include "parts.h"

#include <QJsonObject>

namespace opmend {

std::vector<Model> modelsOf(const Parts &parts);

/// What a manifest says of a part.
QJsonObject manifestEntry(const Part &part, const QString &file);
bool holdsParts(const QString &folder);
/// Fails if so many parts would replace an input, or anything but the files of an earlier split.
Result<> checkPartsFolder(const QString &folder, size_t count, const InputFiles &inputs = {});

/// Writes `part_00.onnx`, … and `manifest.json` into a folder, and returns the manifest. What the
/// user should know is added to `notes`.
Result<QJsonObject> saveParts(const Parts &parts, const QString &folder,
                              const Cancellation &cancellation = {}, QStringList *notes = nullptr);

} // namespace opmend
