#include "datafiles.h"

#include "core/base/paths.h"
#include "core/io/codec/tensorcodec.h"
#include "core/io/elements.h"
#include "core/io/openfile.h"
#include "externaldata.h"

#include <QDir>

namespace opmend {
namespace {

bool hasSameContent(const std::shared_ptr<const OpenFile> &original, const QString &path)
{
    const auto other = OpenFile::open(path);
    if (!other || (*other)->size() != original->size())
        return false;
    uint64_t offset = 0;
    const auto compare = [&](std::string_view piece) -> Result<> {
        if ((*other)->read(std::exchange(offset, offset + piece.size()), piece.size()) != piece)
            return failure(Error::cancelled()); // The rest need not be read.
        return {};
    };
    return wire::stream({original, 0, original->size()}, compare).has_value();
}

QString attemptSuffix(int attempt)
{
    return attempt == 1 ? QString() : QString("_%1").arg(attempt);
}

} // namespace

DataFiles::DataFiles(const QString &modelPath, RopeWriter writer,
                     std::optional<platform::FileAccess> access, QStringList reserved)
    : m_model(modelPath)
    , m_writer(std::move(writer))
    , m_access(std::move(access))
    , m_reserved(std::move(reserved))
{}

DataFiles::~DataFiles()
{
    for (const QString &path : std::as_const(m_written))
        QFile::remove(path);
}

bool DataFiles::isInPlace(const ExternalData &data) const
{
    const QString path = pathOf(display(data.location));
    // The saved model is never a link, so a link's wider reach does not count.
    return isContainedLocation(data.location) && data.range.file->isAt(path)
           && liesBesideModel(path, m_model.filePath());
}

Result<> DataFiles::carry(const TensorPtr &tensor)
{
    const ExternalData &data = *tensor->external();
    const auto &file = data.range.file;
    const auto [entry, isNew] = m_carried.try_emplace(file, data.location);
    if (!isNew || isInPlace(data))
        return file->read(0, 0).map([](const auto &) {});

    QString location =
        isContainedLocation(data.location) ? display(data.location) : freeLocation("_data");
    for (int attempt = 1;; ++attempt) {
        const QString path = pathOf(location);
        entry->second = location.toStdString();
        const bool isReserved = location != display(data.location) && m_reserved.contains(path);
        if (!isReserved && !isSamePlace(path, m_model.filePath())) {
            if (mayCreate(location))
                return write(location, {.splices = {{0, {file, 0, file->size()}}}});
            if (liesBesideModel(path, m_model.filePath()) && hasSameContent(file, path))
                return {};
        }
        location = m_model.fileName() + "_data" + attemptSuffix(attempt);
    }
}

Result<> DataFiles::pack(const std::vector<TensorPtr> &tensors, const QString &suffix)
{
    const QString location = freeLocation(suffix);
    wire::Rope content;
    uint64_t size = 0;
    for (const TensorPtr &tensor : tensors) {
        // Large tensors can then be mapped on every system, and small ones waste little.
        const auto length = uint64_t(*tensor->byteCount());
        const bool isLarge = length >= 1 << 20;
        const uint64_t alignment = isLarge ? 1 << 16 : 64;
        const uint64_t padding = (alignment - size % alignment) % alignment;
        content.bytes.append(padding, '\0');
        if (tensor->range())
            content.splices.push_back({content.bytes.size(), *tensor->range()});
        else
            content.bytes += readElements(*tensor).value_or(Elements()).bytes;

        const auto moved = std::make_shared<Tensor>(withoutData(*tensor));
        moved->data = ExternalData{{{"location", location.toStdString()},
                                    {"offset", std::to_string(size + padding)},
                                    {"length", std::to_string(length)}}};
        m_packed[tensor.get()] = moved;
        size += padding + length;
    }
    return write(location, content);
}

TensorPtr DataFiles::placed(const TensorPtr &tensor) const
{
    if (const auto packed = m_packed.find(tensor.get()); packed != m_packed.end())
        return packed->second;
    const ExternalData *data = tensor->external();
    if (!data || !data->range.file)
        return tensor;
    auto moved = std::make_shared<Tensor>(*tensor);
    const auto carried = m_carried.find(data->range.file);
    if (carried == m_carried.end()) {
        moved->data = EmbeddedData{data->range};
        return moved;
    }
    for (KeyValue &entry : std::get<ExternalData>(moved->data).entries) {
        if (entry.key == "location")
            entry.value = carried->second;
    }
    return moved;
}

bool DataFiles::mayCreate(const QString &location) const
{
    // A linked folder would take the file elsewhere.
    for (qsizetype i = 0; i < location.count('/'); ++i) {
        if (const QFileInfo way(pathOf(location.section('/', 0, i)));
            way.isSymLink() || way.isFile())
            return false;
    }
    return !isTaken(pathOf(location));
}

QString DataFiles::freeLocation(const QString &suffix) const
{
    for (int attempt = 1;; ++attempt) {
        QString location = m_model.fileName() + suffix + attemptSuffix(attempt);
        if (mayCreate(location) && !m_reserved.contains(pathOf(location)))
            return location;
    }
}

Result<> DataFiles::write(const QString &location, const wire::Rope &content)
{
    QDir().mkpath(QFileInfo(pathOf(location)).path());
    FileReplacement file(pathOf(location));
    file.setAccess(m_access);
    return file.open()
        .and_then([&] {
            file.setAudience(m_audience);
            return m_writer.write(file, content);
        })
        .and_then([&] { return file.commit(); })
        .map([&] { m_written += pathOf(location); });
}

} // namespace opmend
