#include "save.h"

#include "core/base/paths.h"
#include "core/io/codec/encode.h"
#include "core/io/elements.h"
#include "core/io/openfile.h"
#include "datafiles.h"
#include "storedtensors.h"

namespace opmend {
namespace {

/// Runtimes want shapes and other small constants inside the model.
bool belongsInDataFile(const TensorPtr &tensor)
{
    return tensor->byteCount() >= 1024 && checkTensorSize(*tensor);
}

/// New data files stand in for the former ones and for weights inside the model, so they get no
/// right that one of those files lacks.
std::optional<platform::FileAccess> accessForData(const QStringList &replaced)
{
    std::optional<platform::FileAccess> strictest;
    for (const QString &path : replaced) {
        const std::optional<platform::FileAccess> access = platform::accessOf(path);
        if (access && strictest)
            strictest->mode &= access->mode;
        else if (access)
            strictest = access;
    }
    return strictest;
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
    OwnDataFiles none;
    return saveModel(model, path, none, cancellation);
}

Result<QStringList> saveModel(const Model &model, const QString &path, OwnDataFiles &own,
                              const Cancellation &cancellation)
{
    PendingSave save(path);
    return save.write(model, cancellation).and_then([&] { return save.commit(own); });
}

PendingSave::PendingSave(const QString &path)
    : m_path(path)
    , m_file(std::make_unique<FileReplacement>(path, FileRole::Model))
{}

PendingSave::~PendingSave() = default;

Result<> PendingSave::write(const Model &model, const Cancellation &cancellation)
{
    if (Result<> opened = m_file->open(); !opened)
        return opened;
    const QString &place = m_file->place();
    const QStringList named = dataFilesOf(model, place);
    for (const QString &dataFile : named) {
        if (isSameFile(dataFile, place) || isSamePlace(dataFile, place))
            return failure(Tr::tr("%1 holds this model's weights.").arg(m_path));
    }

    const std::vector<TensorPtr> tensors = storedTensors(model);
    wire::Rope content = encodeModel(model);
    uint64_t total = content.size();
    for (const TensorPtr &tensor : tensors) {
        const ExternalData *data = tensor->external();
        if (data && !data->range.file)
            m_notes += Tr::tr("The saved model still refers to %1, which could not be read.")
                           .arg(display(data->location));
        total += data ? data->range.length : 0;
    }
    m_notes.removeDuplicates();
    WeightStorage storage = model.header().storage;
    if (storage == WeightStorage::AsTheyAre && content.size() > INT32_MAX) {
        storage = WeightStorage::OneDataFile;
        m_notes += Tr::tr(
            "One file holds at most 2 GiB, so the weights went into a data file beside the model.");
    }

    m_formerDataFiles = dataFilesOfModelAt(place);
    // Under the name of a missing file, new data would pass for the weights that are lost.
    m_dataFiles =
        std::make_unique<DataFiles>(place, RopeWriter(total, cancellation),
                                    accessForData(m_formerDataFiles + QStringList{place}), named);
    DataFiles &files = *m_dataFiles;
    if (Result<> placed = placeWeights(files, tensors, storage); !placed)
        return placed;
    if (!named.isEmpty() || files.hasWritten())
        content = encodeModel(model, [&](const TensorPtr &tensor) { return files.placed(tensor); });
    if (content.size() > INT32_MAX)
        return failure(Tr::tr("Even without its weights the model has %L1 bytes, and protobuf "
                              "reads at most 2 GiB.")
                           .arg(content.size()));
    return files.writer().write(*m_file, content);
}

Result<QStringList> PendingSave::commit(OwnDataFiles &own)
{
    return m_file->commit().map([&] {
        for (const QString &path : m_dataFiles->keep())
            own[path] = platform::statusOf(path);
        return m_notes + retireDataFiles(m_formerDataFiles, m_file->place(), own);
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
