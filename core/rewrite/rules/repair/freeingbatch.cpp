#include "freeingbatch.h"

#include "core/analysis/fixedbatch.h"
#include "core/rewrite/batch/batchfollower.h"

namespace opmend {
namespace {

Result<Edit> freeDeclaredBatch(const Diagnosis &diagnosis, const std::vector<NodeId> &)
{
    const std::optional<FixedBatch> batch = fixedBatchOf(diagnosis.model, *diagnosis.analysis);
    return batch ? freeBatch(diagnosis.model, batch->axes, batch->size, batch->name)
                 : Edit::none(diagnosis.model);
}

} // namespace

Rewrites batchPasses()
{
    return {Pass{.id = "free-batch",
                 .title = Phrase::tr("Make the batch dynamic"),
                 .run = freeDeclaredBatch,
                 .repairs = {Code::BatchFixed}}};
}

} // namespace opmend
