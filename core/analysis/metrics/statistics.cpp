#include "statistics.h"

#include "core/model/queries.h"
#include "costs.h"

namespace opmend {
namespace {

void addSaturating(int64_t &total, int64_t amount)
{
    total = (Dim(total) + amount).number().value_or(INT64_MAX);
}

} // namespace

Statistics statisticsOf(const Model &model, const Analysis *analysis)
{
    Statistics statistics;
    const auto counter = analysis ? std::optional<MacCounter>({model, *analysis}) : std::nullopt;
    for (const NodeId id : model.allNodes()) {
        ++statistics.nodes;
        if (const int64_t macs = counter ? counter->of(id) : 0; macs > 0)
            addSaturating(statistics.macs, macs);
        statistics.operators += !model.node(id).is("Constant");
        ++statistics.nodesByOperator[model.node(id).qualifiedOp()];
    }
    for (const TensorSite &site : allTensors(model)) {
        statistics.initializers += bool(site.value);
        addSaturating(statistics.parameters, site.tensor->count().value_or(0));
        addSaturating(statistics.weightBytes, site.tensor->byteCount().value_or(0));
        if (const ExternalData *external = site.tensor->external())
            statistics.dataFiles.insert(external->location);
    }
    return statistics;
}

int64_t activationBytes(const Model &model, const Analysis &analysis)
{
    const DimSizes ones = unitSizes(model);
    int64_t total = 0;
    for (const ValueId id : model.allValues()) {
        const ValueType &type = analysis.type(id);
        if (!type.shape || analysis.constness(id) == Constness::Constant)
            continue;
        const Dim bytes = ceilDiv(elementCount(*type.shape) * elementBits(type.element), 8);
        addSaturating(total, bytes.evaluate(ones).value_or(0));
    }
    return total;
}

} // namespace opmend
