#include "embedding.h"

#include "core/io/files/save.h"
#include "core/model/externaltensors.h"

namespace opmend {
namespace {

void embedAllTensors(Rewriter &rewriter)
{
    if (storedBytes(rewriter.model()) > INT32_MAX)
        refuse(Tr::tr(
            "With its weights the model is over 2 GiB, which one file cannot hold. Split it."));
    if (std::exchange(rewriter.edit().header().storage, {}) != WeightStorage::AsTheyAre)
        rewriter.count(Phrase::tr("Embed the external data"));
    mapExternalTensors(rewriter.edit(), [&](const TensorPtr &tensor) {
        if (!tensor->range()->file)
            refuse(tensor->external()->problem);
        auto copy = std::make_shared<Tensor>(*tensor);
        copy->data = EmbeddedData{*tensor->range()};
        rewriter.count(Phrase::tr("Embed a tensor"));
        return copy;
    });
}

} // namespace

Result<Edit> embedData(const Model &model)
{
    // No fact is needed, and inferring them would take longer than all else.
    Rewriter rewriter(model, Analysis{model.valueMap(std::make_shared<const Fact>())});
    try {
        embedAllTensors(rewriter);
    } catch (const Refusal &refusal) {
        return failure(refusal.error);
    }
    return std::move(rewriter).commit({});
}

Rewrites embeddingPasses()
{
    return {
        Pass{.id = "embed-data",
             .title = Phrase::tr("Embed the external data"),
             .run = [](const Diagnosis &diagnosis,
                       const auto &) { return embedData(diagnosis.model); },
             .repairs = {Code::ExternalData}},
    };
}

} // namespace opmend
