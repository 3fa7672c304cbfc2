#include "storedtensors.h"

#include "core/base/paths.h"
#include "core/io/openfile.h"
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
    paths.removeDuplicates();
    return paths;
}

} // namespace opmend
