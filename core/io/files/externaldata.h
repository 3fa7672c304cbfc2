// Finds a model's external data, and refuses what lies outside its folder.
#pragma once

#include "core/base/result.h"
#include "core/model/tensor.h"

#include <map>

namespace opmend {

/// Whether a location stays inside the model's folder, as ONNX demands.
bool isContainedLocation(const std::string &location);

/// Whether a file that may be a link still lies in the model's folder, or in one below.
bool liesBesideModel(const QString &dataPath, const QString &modelPath);

/// Whether a file that may be a link still lies in the model's folder or, as in Hugging Face's
/// cache, in the folder that the model's own link leads to.
bool staysWithModel(const QString &dataPath, const QString &modelPath);

/// Finds the data files of one model and opens each once.
class DataFolder
{
public:
    /// Without the model's path, every file counts as missing.
    explicit DataFolder(QString modelPath = {});

    /// Takes this file for a location, wherever it lies.
    Result<> locate(const std::string &location, const QString &path);

    ExternalData resolve(std::vector<KeyValue> entries, std::optional<int64_t> byteCount);

private:
    Result<std::shared_ptr<const OpenFile>> open(const std::string &location) const;

    QString m_modelPath;
    std::map<std::string, Result<std::shared_ptr<const OpenFile>>> m_files;
};

} // namespace opmend
