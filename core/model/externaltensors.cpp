#include "externaltensors.h"

#include "queries.h"

namespace opmend {

void mapExternalTensors(Transaction &edit, const std::function<TensorPtr(const TensorPtr &)> &map)
{
    const auto mappedPart = [&](const TensorPtr &tensor) {
        return tensor && tensor->external() ? map(tensor) : tensor;
    };
    const auto mapped = [&](const TensorPtr &tensor) -> TensorPtr {
        const auto *sparse = std::get_if<SparseData>(&tensor->data);
        if (!sparse)
            return mappedPart(tensor);
        auto copy = std::make_shared<Tensor>(*tensor);
        copy->data = SparseData{mappedPart(sparse->values), mappedPart(sparse->indices)};
        return copy;
    };
    for (const TensorSite &site : allTensors(edit.model())) {
        if (!site.tensor->external() && !site.tensor->isSparse())
            continue;
        if (site.value)
            edit.setInitializer(site.value, mapped(site.tensor));
        if (!site.node)
            continue;
        for (Attribute attribute : std::vector(edit.model().node(site.node).attributes)) {
            if (const auto own = std::ranges::find(attribute.items<TensorPtr>(), site.tensor);
                own != attribute.items<TensorPtr>().end()) {
                *own = mapped(site.tensor);
                edit.setAttribute(site.node, attribute);
            }
        }
    }
}

} // namespace opmend
