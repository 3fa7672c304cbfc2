#include "save.h"

#include "core/io/codec/encode.h"
#include "core/io/elements.h"
#include "core/io/openfile.h"
#include "core/model/queries.h"
#include "datafiles.h"
#include "load.h"

#include <QDir>

#include <unordered_set>

namespace opmend {
namespace {

/// Sparse tensors as their two parts, and each tensor once.
std::vector<TensorPtr> storedTensors(const Model &model)
{
    std::vector<TensorPtr> tensors;
    for (const TensorSite &site : allTensors(model)) {
        if (const auto *sparse = std::get_if<SparseData>(&site.tensor->data))
            tensors.insert(tensors.end(), {sparse->values, sparse->indices});
        else
            tensors.push_back(site.tensor);
    }
    std::unordered_set<const Tensor *> seen;
    std::erase_if(tensors, [&](const TensorPtr &tensor) {
        return !tensor || !seen.insert(tensor.get()).second;
    });
    return tensors;
}

/// Runtimes want shapes and other small constants inside the model.
bool belongsInDataFile(const TensorPtr &tensor)
{
    return tensor->byteCount() >= 1024 && checkTensorSize(*tensor);
}

std::set<QString> dataFilesOf(const QString &modelPath)
{
    std::set<QString> paths;
    const Result<std::vector<TensorPtr>> tensors = loadModel(modelPath).map(storedTensors);
    if (!tensors)
        return paths;
    for (const TensorPtr &tensor : *tensors) {
        if (tensor->external() && tensor->range()->file)
            paths.insert(QFileInfo(tensor->range()->file->path()).absoluteFilePath());
    }
    return paths;
}

/// Removes the data files that were the replaced model's alone: those that are named after it and
/// that no model in its folder refers to.
void removeSuperseded(std::set<QString> paths, const QFileInfo &model)
{
    std::erase_if(paths, [&](const QString &path) {
        return !path.startsWith(model.absoluteFilePath()) || QFileInfo(path).isSymLink();
    });
    if (paths.empty())
        return;
    for (const QFileInfo &other : model.absoluteDir().entryInfoList(QDir::Files | QDir::Hidden)) {
        const bool mayBeModel = other.fileName().contains("onnx") || other == model;
        if (!mayBeModel)
            continue;
        for (const QString &used : dataFilesOf(other.filePath()))
            std::erase_if(paths,
                          [&](const QString &path) { return QFileInfo(path) == QFileInfo(used); });
    }
    for (const QString &path : paths)
        QFile::remove(path);
}

/// Files that the model uses in full are carried as they are; of others, only what is used.
Result<> keepStorage(DataFiles &files, const std::vector<TensorPtr> &tensors)
{
    std::map<const OpenFile *, uint64_t> used;
    for (const TensorPtr &tensor : tensors) {
        if (tensor->external() && tensor->range()->file)
            used[tensor->range()->file.get()] += tensor->range()->length;
    }
    std::vector<TensorPtr> remnants;
    for (const TensorPtr &tensor : tensors) {
        const OpenFile *file = tensor->external() ? tensor->range()->file.get() : nullptr;
        if (!file)
            continue;
        constexpr uint64_t toleratedWaste = 16 << 20;
        const bool isMostlyUnused = file->size() > 2 * used[file] + toleratedWaste;
        if (isMostlyUnused && !files.isInPlace(*tensor->external()) && checkTensorSize(*tensor))
            remnants.push_back(tensor);
        else if (const Result<> carried = files.carry(tensor); !carried)
            return carried;
    }
    return remnants.empty() ? Result<>() : files.pack(remnants, "_data");
}

Result<> placeWeights(DataFiles &files, std::vector<TensorPtr> tensors, WeightStorage storage)
{
    if (storage == WeightStorage::AsTheyAre)
        return keepStorage(files, tensors);
    std::erase_if(tensors, std::not_fn(belongsInDataFile));
    if (storage == WeightStorage::OneDataFile)
        return tensors.empty() ? Result<>() : files.pack(tensors, "_data");
    for (size_t i = 0; i < tensors.size(); ++i) {
        if (Result<> packed = files.pack({tensors[i]}, QString("_data.%1").arg(i)); !packed)
            return packed;
    }
    return {};
}

} // namespace

Result<QStringList> saveModel(const Model &model, const QString &path,
                              const Cancellation &cancellation)
{
    const QFileInfo destination(path);
    if (!destination.absoluteDir().exists())
        return failure(Tr::tr("The folder %1 does not exist.").arg(destination.absolutePath()));
    if (destination.exists() && !destination.isFile())
        return failure(Tr::tr("%1 is a folder or a device. Give a file name.").arg(path));

    const std::vector<TensorPtr> tensors = storedTensors(model);
    QStringList notes;
    wire::Rope content = encodeModel(model);
    uint64_t total = content.size();
    bool isExternal = false;
    for (const TensorPtr &tensor : tensors) {
        const ExternalData *data = tensor->external();
        if (data && !data->range.file)
            notes += Tr::tr("The saved model still refers to %1, which could not be read.")
                         .arg(display(data->location));
        else if (data && data->range.file->isAt(path))
            return failure(Tr::tr("%1 holds this model's weights.").arg(path));
        total += data ? data->range.length : 0;
        isExternal = isExternal || data;
    }
    notes.removeDuplicates();
    WeightStorage storage = model.header().storage;
    if (storage == WeightStorage::AsTheyAre && content.size() > INT32_MAX) {
        storage = WeightStorage::OneDataFile;
        notes += Tr::tr(
            "One file holds at most 2 GiB, so the weights went into a data file beside the model.");
    }

    RopeWriter writer(total, cancellation);
    DataFiles files(path, writer);
    if (const Result<> placed = placeWeights(files, tensors, storage); !placed)
        return failure(placed.error());
    if (isExternal || files.hasWritten())
        content = encodeModel(model, [&](const TensorPtr &tensor) { return files.placed(tensor); });
    if (content.size() > INT32_MAX)
        return failure(Tr::tr("Even without its weights the model has %L1 bytes, and protobuf "
                              "reads at most 2 GiB.")
                           .arg(content.size()));

    const std::set<QString> formerFiles =
        files.hasWritten() ? dataFilesOf(path) : std::set<QString>();
    return writer.write(path, content).map([&] {
        files.keep();
        removeSuperseded(formerFiles, destination);
        return notes;
    });
}

uint64_t storedBytes(const Model &model)
{
    uint64_t total = encodeModel(model).size();
    for (const TensorPtr &tensor : storedTensors(model))
        total += tensor->external() ? tensor->byteCount().value_or(0) : 0;
    return total;
}

} // namespace opmend
