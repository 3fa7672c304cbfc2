#include "storedtensors.h"

#include "core/base/paths.h"
#include "core/io/codec/tensorcodec.h"
#include "core/io/openfile.h"
#include "core/io/wire/fields.h"
#include "core/model/queries.h"

#include <QDir>

#include <unordered_set>

namespace opmend {

std::vector<TensorPtr> storedTensors(const Model &model)
{
    std::vector<TensorPtr> tensors;
    for (const TensorSite &site : allTensors(model)) {
        if (const auto *sparse = std::get_if<SparseData>(&site.tensor->data))
            tensors.insert(tensors.end(), {sparse->values, sparse->indices});
        else
            tensors.push_back(site.tensor);
    }
    for (const GraphId function : model.header().functions) {
        for (const Attribute &fallback : model.graph(function).function->defaults)
            std::ranges::copy(fallback.items<TensorPtr>(), std::back_inserter(tensors));
    }
    std::unordered_set<const Tensor *> seen;
    std::erase_if(tensors, [&](const TensorPtr &tensor) {
        return !tensor || !seen.insert(tensor.get()).second;
    });
    return tensors;
}

QStringList dataFilesOf(const Model &model, const QString &modelPath)
{
    const QDir folder = QFileInfo(absolutePath(modelPath)).dir();
    QStringList paths;
    for (const TensorPtr &tensor : storedTensors(model)) {
        if (const ExternalData *data = tensor->external())
            paths += data->range.file ? data->range.file->path()
                                      : folder.filePath(display(data->location));
    }
    for (const QString &location : trainingLocationsOf(model))
        paths += folder.filePath(location);
    paths.removeDuplicates();
    return paths;
}

QStringList trainingLocationsOf(const Model &model)
{
    constexpr int trainingInfo = 20;
    constexpr int lastTrainingGraph = 2;
    QStringList locations;
    DataFolder nowhere;
    const auto addFrom = [&](wire::Reader graph) {
        while (graph.next()) {
            const TensorPtr tensor = graph.at(field::graph::Initializer)
                                         ? decodeTensor(graph.message(), nowhere)
                                         : nullptr;
            if (tensor && tensor->external())
                locations += display(tensor->external()->location);
        }
    };
    try {
        wire::Source source(model.header().remainder.fields);
        for (wire::Reader in(source); in.next();) {
            if (!in.at(trainingInfo))
                continue;
            for (wire::Reader info = in.message(); info.next();) {
                if (info.number() <= lastTrainingGraph && info.at(info.number()))
                    addFrom(info.message());
            }
        }
    } catch (const wire::Error &) {
        // What is damaged names no further file.
        return locations;
    }
    locations.removeDuplicates();
    return locations;
}

} // namespace opmend
