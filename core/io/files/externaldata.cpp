#include "externaldata.h"

#include "core/base/inputfiles.h"
#include "core/io/openfile.h"
#include "filekind.h"

#include <QDir>

namespace opmend {
namespace {

std::optional<std::string> entryValue(const std::vector<KeyValue> &entries, std::string_view key)
{
    const auto found = std::ranges::find(entries, key, &KeyValue::key);
    return found == entries.end() ? std::nullopt : std::optional(found->value);
}

Result<uint64_t> numericEntry(const std::vector<KeyValue> &entries, const char *key,
                              uint64_t fallback)
{
    const auto text = entryValue(entries, key);
    bool isNumber = true;
    const uint64_t number = text ? display(*text).toULongLong(&isNumber) : fallback;
    if (!isNumber)
        return failure(
            Tr::tr("Its external %1, “%2”, is not a byte count.").arg(key, display(*text)));
    return number;
}

Result<FileRange> rangeIn(const std::shared_ptr<const OpenFile> &file, const ExternalData &data,
                          std::optional<int64_t> byteCount)
{
    const auto offset = numericEntry(data.entries, "offset", 0);
    if (!offset)
        return failure(offset.error());
    const uint64_t rest = file->size() - std::min(*offset, file->size());
    const auto length = numericEntry(data.entries, "length", byteCount.value_or(rest));
    if (!length)
        return failure(length.error());
    if (*offset > file->size() || *length > rest) {
        return failure(Tr::tr("It needs %L1 bytes from offset %L2 of %3, which has only %L4. The "
                              "data file is cut short or belongs to another model.")
                           .arg(*length)
                           .arg(*offset)
                           .arg(display(data.location))
                           .arg(file->size()));
    }
    return FileRange{file, *offset, *length};
}

} // namespace

bool isContainedLocation(const std::string &location)
{
    const QString path = QDir::cleanPath(display(location));
    return !path.isEmpty() && QDir::isRelativePath(path) && !path.split('/').contains("..");
}

bool liesBesideModel(const QString &dataPath, const QString &modelPath)
{
    const QString data = QFileInfo(dataPath).canonicalFilePath();
    const QString folder = QFileInfo(modelPath).absoluteDir().canonicalPath();
    return !folder.isEmpty() && data.startsWith(folder.endsWith('/') ? folder : folder + '/');
}

bool staysWithModel(const QString &dataPath, const QString &modelPath)
{
    const QFileInfo model(modelPath);
    const QFileInfo data(QFileInfo(dataPath).canonicalFilePath());
    return liesBesideModel(dataPath, modelPath)
           || (model.isSymLink() && data.path() == model.canonicalPath());
}

DataFolder::DataFolder(QString modelPath)
    : m_modelPath(std::move(modelPath))
{}

Result<> DataFolder::locate(const std::string &location, const QString &path)
{
    const auto file = InputGuard::noteReading(path).and_then([&] { return OpenFile::open(path); });
    m_files.insert_or_assign(location, file);
    return file.map([](const auto &) {});
}

ExternalData DataFolder::resolve(std::vector<KeyValue> entries, std::optional<int64_t> byteCount)
{
    ExternalData data{.entries = std::move(entries)};
    data.location = entryValue(data.entries, "location").value_or("");
    auto file = m_files.find(data.location);
    if (file == m_files.end())
        file = m_files.emplace(data.location, open(data.location)).first;

    data.isFileProblem = !file->second;
    const Result<FileRange> range =
        file->second.and_then([&](const auto &opened) { return rangeIn(opened, data, byteCount); });
    if (range)
        data.range = *range;
    else
        data.problem = range.error().message;
    if (!range && !m_modelPath.isEmpty())
        data.folder = QFileInfo(m_modelPath).absolutePath();
    return data;
}

Result<std::shared_ptr<const OpenFile>> DataFolder::open(const std::string &location) const
{
    const QString name = display(location);
    if (location.empty())
        return failure(Tr::tr("External data is declared without a file name."));
    if (!isContainedLocation(location)) {
        return failure(
            Tr::tr("The data file %1 lies outside the model's folder. ONNX forbids that, "
                   "and it was not read.")
                .arg(name));
    }
    const QString path = QFileInfo(m_modelPath).absoluteDir().filePath(name);
    if (m_modelPath.isEmpty() || !QFileInfo::exists(path))
        return failure(
            Tr::tr("The data file %1 is missing. It belongs beside the model.").arg(name));
    if (!staysWithModel(path, m_modelPath))
        return failure(Tr::tr("The data file %1 is a link to a place outside the model's folder, "
                              "and was not read. If you trust it, use File › Locate Data File.")
                           .arg(name));
    auto file = OpenFile::open(path);
    if (file && isLfsPointer(**file)) {
        return failure(Tr::tr("The data file %1 is a Git LFS pointer, not the weights. Run "
                              "“git lfs pull”.")
                           .arg(name));
    }
    return file;
}

} // namespace opmend
