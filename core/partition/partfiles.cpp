#include "partfiles.h"

#include "core/base/filereplacement.h"
#include "core/base/limits.h"
#include "core/base/paths.h"
#include "core/io/files/load.h"
#include "core/io/files/save.h"
#include "core/model/queries.h"

#include <QDir>
#include <QJsonArray>
#include <QJsonDocument>

#include <deque>

namespace opmend {
namespace {

constexpr auto manifestName = "manifest.json";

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

QJsonArray outputNamesOf(const Model &model)
{
    return namesOf(model, model.graph(model.mainGraph()).outputs);
}

/// Empty unless a split has written this manifest.
QJsonArray partsListedIn(const QString &path)
{
    QFile file(path);
    if (!QFileInfo(path).isFile() || file.size() > limits::textBytes
        || !file.open(QIODevice::ReadOnly))
        return {};
    const QJsonDocument manifest = QJsonDocument::fromJson(file.readAll());
    const QJsonArray list = manifest["parts"].toArray();
    for (qsizetype i = 0; i < list.size(); ++i) {
        if (list[i]["file"] != fileName(i) || !list[i]["end_nodes"].isArray())
            return {};
    }
    return manifest["format"] == 1 ? list : QJsonArray();
}

bool isListedPart(const QString &path, const QJsonValue &entry)
{
    if (!entry.isObject())
        return false;
    const Result<Model> model = peekAtModel(path);
    return model && entry["outputs"] == outputNamesOf(*model);
}

} // namespace

std::vector<Model> modelsOf(const Parts &parts)
{
    std::vector<Model> models(parts.size());
    std::ranges::transform(parts, models.begin(), &Part::model);
    return models;
}

QJsonObject manifestEntry(const Part &part, const QString &file)
{
    const std::array<QJsonValue, 3> places{QJsonValue(), "device", "host"};
    return {{"file", file},
            {"runs_on", places[size_t(part.runs)]},
            {"inputs", namesOf(part.model, requiredInputs(part.model))},
            {"outputs", outputNamesOf(part.model)},
            {"end_nodes", QJsonArray::fromStringList(part.endNodes())}};
}

bool holdsParts(const QString &folder)
{
    return !partsListedIn(QDir(folder).filePath(manifestName)).isEmpty();
}

Result<> checkPartsFolder(const QString &folder, size_t count, const InputFiles &inputs)
{
    const QDir directory(folder);
    const QJsonArray earlier = partsListedIn(directory.filePath(manifestName));
    for (size_t i = 0; i <= count; ++i) {
        const bool isManifest = i == count;
        const QString path = directory.filePath(isManifest ? manifestName : fileName(i));
        if (!isTaken(path))
            continue;
        if (Result<> allowed =
                inputs.checkOutput(path).and_then([&] { return InputGuard::checkWriting(path); });
            !allowed)
            return allowed;
        if (isManifest ? earlier.isEmpty() : !isListedPart(path, earlier.at(qsizetype(i))))
            return failure(Tr::tr("%1 is not from an earlier split, and would be replaced. Move "
                                  "it, or choose another folder.")
                               .arg(path));
    }
    // A leftover would look like the next part of this model.
    if (directory.exists(fileName(count)))
        return failure(
            Tr::tr("%1 holds more parts of an earlier split. Empty it, or choose another folder.")
                .arg(folder));
    return {};
}

Result<QJsonObject> saveParts(const Parts &parts, const QString &folder,
                              const Cancellation &cancellation, QStringList *notes)
{
    const QDir directory(folder);
    if (!QDir().mkpath(folder))
        return failure(Tr::tr("The folder %1 cannot be created.").arg(folder));
    if (const Result<> allowed = checkPartsFolder(folder, parts.size()); !allowed)
        return failure(allowed.error());

    // Parts move in only once all are written, so that a failure leaves no mix of old and new.
    std::deque<PendingSave> saves;
    QJsonArray list;
    for (size_t i = 0; i < parts.size(); ++i) {
        const Model &model = parts[i].model;
        PendingSave &save = saves.emplace_back(directory.filePath(fileName(i)));
        if (const Result<> written =
                save.write(model, cancellation.part(i, parts.size())).and_then([&] {
                    return save.close();
                });
            !written)
            return failure(written.error());
        list += manifestEntry(parts[i], fileName(i));
    }
    QJsonObject manifest{{"format", 1}, {"parts", list}};
    FileReplacement file(directory.filePath(manifestName));
    const std::string text = QJsonDocument(manifest).toJson().toStdString();
    if (const Result<> written = file.open().and_then([&] { return file.write(text); }); !written)
        return failure(written.error());

    for (PendingSave &save : saves) {
        OwnDataFiles none;
        const Result<QStringList> saved = save.commit(none);
        if (!saved)
            return failure(saved.error());
        if (notes)
            *notes += *saved;
    }
    return file.commit().map([&] { return manifest; });
}

} // namespace opmend
