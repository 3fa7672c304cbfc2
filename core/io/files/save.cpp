#include "save.h"

#include "core/base/paths.h"
#include "core/io/codec/encode.h"
#include "core/io/elements.h"
#include "core/io/openfile.h"
#include "datafiles.h"
#include "externaldata.h"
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

/// Those who may not read one of the files that the weights come from get nothing of the new ones.
uint32_t audienceOf(const std::vector<TensorPtr> &tensors,
                    const std::function<bool(const QString &)> &counts)
{
    std::set<const OpenFile *> sources;
    uint32_t audience = platform::everybody;
    for (const TensorPtr &tensor : tensors) {
        const OpenFile *file = tensor->range() ? tensor->range()->file.get() : nullptr;
        if (file && sources.insert(file).second && counts(file->path()))
            audience &= platform::readersOf(file->path());
    }
    return audience;
}

/// Data that was not read cannot come along. In another folder, a file of its name would pass for
/// it.
Result<QStringList> notesOnDataLeftBehind(const Model &model, const std::vector<TensorPtr> &tensors,
                                          const QString &place)
{
    const QDir folder = QFileInfo(place).dir();
    QStringList notes;
    for (const TensorPtr &tensor : tensors) {
        const ExternalData *data = tensor->external();
        if (!data || data->range.file)
            continue;
        const QString location = display(data->location);
        const bool isOwnFolder =
            isSamePlace(QDir(data->folder).filePath(location), folder.filePath(location));
        if (!isOwnFolder && isContainedLocation(data->location)
            && QFileInfo(folder.filePath(location)).isFile())
            return failure(Tr::tr("The data in %1 could not be read, and the saved model would "
                                  "take another file, %2, for it.")
                               .arg(location, folder.filePath(location)));
        notes +=
            Tr::tr("The saved model still refers to %1, which could not be read.").arg(location);
    }
    for (const QString &location : trainingLocationsOf(model)) {
        if (!folder.exists(location))
            notes += Tr::tr("Its graphs for training need %1, which was not copied.").arg(location);
    }
    notes.removeDuplicates();
    return notes;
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

    if (isDataOfNeighbour(place))
        return failure(Tr::tr("%1 holds the weights of a model beside it.").arg(m_path));

    const std::vector<TensorPtr> tensors = storedTensors(model);
    const Result<QStringList> leftBehind = notesOnDataLeftBehind(model, tensors, place);
    if (!leftBehind)
        return failure(leftBehind.error());
    m_notes = *leftBehind;
    wire::Rope content = encodeModel(model);
    uint64_t total = content.size();
    for (const TensorPtr &tensor : tensors)
        total += tensor->external() ? tensor->range()->length : 0;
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
    m_dataFiles->setAudience(audienceOf(tensors, [](const QString &) { return true; }));
    DataFiles &files = *m_dataFiles;
    if (Result<> placed = placeWeights(files, tensors, storage); !placed)
        return placed;
    if (!named.isEmpty() || files.hasWritten())
        content = encodeModel(model, [&](const TensorPtr &tensor) { return files.placed(tensor); });
    if (content.size() > INT32_MAX)
        return failure(Tr::tr("Even without its weights the model has %L1 bytes, and protobuf "
                              "reads at most 2 GiB.")
                           .arg(content.size()));
    // A file that is replaced keeps its permissions, unless it takes in its own, stricter data
    // files.
    const bool hasWeightsInside = storage == WeightStorage::AsTheyAre;
    std::vector<TensorPtr> inside = tensors;
    std::erase_if(inside,
                  [&](const TensorPtr &tensor) { return !hasWeightsInside || tensor->external(); });
    m_file->setAudience(isTaken(place) ? audienceOf(inside,
                                                    [&](const QString &source) {
                                                        return m_formerDataFiles.contains(source);
                                                    })
                                       : audienceOf(tensors, [](const QString &) { return true; }));
    return files.writer().write(*m_file, content);
}

Result<> PendingSave::close()
{
    return m_file->finish();
}

Result<QStringList> PendingSave::commit(OwnDataFiles &own)
{
    return m_file->commit().map([&] {
        for (const QString &path : m_dataFiles->keep())
            own[path] = platform::statusOf(path);
        return m_notes + retireDataFiles(m_formerDataFiles, m_file->place(), own);
    });
}

bool fitsOneFile(const Model &model)
{
    return model.header().storage == WeightStorage::AsTheyAre
           && std::ranges::none_of(storedTensors(model), &Tensor::external)
           && encodeModel(model).size() <= INT32_MAX;
}

uint64_t storedBytes(const Model &model)
{
    uint64_t total = encodeModel(model).size();
    for (const TensorPtr &tensor : storedTensors(model))
        total += tensor->external() ? tensor->byteCount().value_or(0) : 0;
    return total;
}

} // namespace opmend
