#include "storage.h"

#include "core/io/files/externaldata.h"
#include "core/model/externaltensors.h"

namespace opmend {

Edit storeExternally(const Model &model, WeightStorage storage)
{
    const Phrase label = storage == WeightStorage::OneDataFile
                             ? Phrase::tr("Save the weights in one data file")
                             : Phrase::tr("Save each weight in a file of its own");
    Transaction edit(model);
    edit.header().storage = storage;
    return Edit::single(std::move(edit).commit({}), label);
}

Result<Edit> locateData(const Model &model, const QString &path)
{
    std::optional<std::string> location;
    DataFolder folder;
    QString problem;
    Transaction edit(model);
    mapExternalTensors(edit, [&](const TensorPtr &tensor) -> TensorPtr {
        const ExternalData &data = *tensor->external();
        // A failure comes back as the problem of the resolved data.
        if (!location && !data.range.file)
            std::ignore = folder.locate(location.emplace(data.location), path);
        if (data.location != location)
            return tensor;
        auto copy = std::make_shared<Tensor>(*tensor);
        copy->data = folder.resolve(data.entries, tensor->byteCount());
        problem = problem.isEmpty() ? copy->external()->problem : problem;
        return copy;
    });
    if (!location || !problem.isEmpty())
        return failure(location ? problem : Tr::tr("No data file is missing."));
    const Phrase label = Phrase::tr("Take %1 for %2").arg(path, display(*location));
    return Edit::single(std::move(edit).commit({}), label, Exactness::ChangesMeaning);
}

} // namespace opmend
