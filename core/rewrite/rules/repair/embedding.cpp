#include "embedding.h"

#include "core/io/files/save.h"
#include "core/model/externaltensors.h"

namespace opmend {

void embedData(Rewriter &rewriter)
{
    if (storedBytes(rewriter.model()) > INT32_MAX)
        refuse(Tr::tr(
            "With its weights the model is over 2 GiB, which one file cannot hold. Split it."));
    if (std::exchange(rewriter.edit().header().storage, {}) != WeightStorage::AsTheyAre)
        rewriter.count(Tr::tr("Embed the external data"));
    mapExternalTensors(rewriter.edit(), [&](const TensorPtr &tensor) {
        if (!tensor->range()->file)
            refuse(tensor->external()->problem);
        auto copy = std::make_shared<Tensor>(*tensor);
        copy->data = EmbeddedData{*tensor->range()};
        rewriter.count(Tr::tr("Embed a tensor"));
        return copy;
    });
}

} // namespace opmend
