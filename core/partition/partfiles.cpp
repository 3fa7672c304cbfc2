#include "partfiles.h"

#include "core/analysis/metrics/statistics.h"
#include "core/base/textfile.h"
#include "core/io/files/save.h"
#include "core/model/queries.h"

#include <QDir>
#include <QJsonArray>
#include <QJsonDocument>
#include <QTemporaryDir>

#include <filesystem>

namespace opmend {
namespace {

QString fileName(size_t index)
{
    return QString("part_%1.onnx").arg(index, 2, 10, QChar('0'));
}

QJsonArray namesOf(const Model &model, const std::vector<Declaration> &side)
{
    QJsonArray names;
    for (const Declaration &each : side)
        names += display(model.value(each.value).name);
    return names;
}

} // namespace

std::vector<Model> modelsOf(const Parts &parts)
{
    std::vector<Model> models(parts.size());
    std::ranges::transform(parts, models.begin(), &Part::model);
    return models;
}

Result<QJsonObject> saveParts(const Parts &parts, const QString &folder,
                              const Cancellation &cancellation)
{
    const QDir directory(folder);
    if (!QDir().mkpath(folder))
        return failure(Tr::tr("The folder %1 cannot be created.").arg(folder));
    // A leftover would look like the next part of this model.
    if (directory.exists(fileName(parts.size())))
        return failure(
            Tr::tr("%1 holds more parts of an earlier split. Empty it, or choose another folder.")
                .arg(folder));
    // Parts move in only once all are written, so that a failure leaves no mix of old and new.
    const QTemporaryDir staging(directory.filePath(".parts-XXXXXX"));
    if (!staging.isValid())
        return failure(Tr::tr("Cannot write %1: %2.").arg(folder, staging.errorString()));
    QJsonArray list;
    for (size_t i = 0; i < parts.size(); ++i) {
        const Model &model = parts[i].model;
        // A part that is too large to be self-contained names its data file for its own folder.
        const bool isSelfContained = statisticsOf(model).dataFiles.empty();
        if (const auto saved = saveModel(model,
                                         isSelfContained ? staging.filePath(fileName(i))
                                                         : directory.filePath(fileName(i)),
                                         cancellation.part(i, parts.size()));
            !saved)
            return failure(saved.error());
        const std::array<QJsonValue, 3> places{QJsonValue(), "device", "host"};
        list += QJsonObject{{"file", fileName(i)},
                            {"runs_on", places[size_t(parts[i].runs)]},
                            {"inputs", namesOf(model, requiredInputs(model))},
                            {"outputs", namesOf(model, model.graph(model.mainGraph()).outputs)},
                            {"end_nodes", QJsonArray::fromStringList(parts[i].endNodes())}};
    }
    for (const QFileInfo &staged : QDir(staging.path()).entryInfoList(QDir::Files)) {
        std::error_code error;
        std::filesystem::rename(staged.filesystemFilePath(),
                                directory.filesystemPath() / staged.fileName().toStdString(),
                                error);
        if (error)
            return failure(
                Tr::tr("Cannot write %1: %2.")
                    .arg(directory.filePath(staged.fileName()), display(error.message())));
    }
    QJsonObject manifest{{"format", 1}, {"parts", list}};
    return writeFile(directory.filePath("manifest.json"), QJsonDocument(manifest).toJson())
        .map([&] { return manifest; });
}

} // namespace opmend
