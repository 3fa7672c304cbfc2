#include "load.h"

#include "core/base/inputfiles.h"
#include "core/base/paths.h"
#include "core/io/codec/decode.h"
#include "filekind.h"
#include "storedtensors.h"

namespace opmend {
namespace {

tl::expected<Model, std::optional<wire::Error>> modelFrom(wire::Source source, DataFolder folder)
{
    try {
        ModelRecord record = decodeModelRecord(source, folder);
        if (!record.graph)
            return tl::unexpected(std::optional<wire::Error>());
        return link(std::move(record));
    } catch (const wire::Error &error) {
        return tl::unexpected(std::optional(error));
    }
}

} // namespace

Result<Model> loadModel(const QString &path)
{
    Result<Model> model =
        InputGuard::noteReading(path, FileRole::Model).and_then([&] { return peekAtModel(path); });
    if (!model)
        return model;
    for (const QString &dataFile : dataFilesOf(*model, path)) {
        if (const Result<> noted = InputGuard::noteReading(dataFile); !noted)
            return failure(noted.error());
    }
    return model;
}

Result<Model> peekAtModel(const QString &path)
{
    const auto file = OpenFile::open(path);
    if (!file)
        return failure(file.error());
    return modelFrom(wire::Source(*file), DataFolder(absolutePath(path)))
        .map_error([&](const auto &error) { return Error{whyNotAModel(**file, error)}; });
}

Result<Model> decodeModel(std::string_view bytes)
{
    return modelFrom(wire::Source(bytes), DataFolder()).map_error([](const auto &) {
        return Error{Tr::tr("The data is not an ONNX model.")};
    });
}

} // namespace opmend
