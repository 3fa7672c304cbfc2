#include "draftahead.h"

#include "core/model/queries.h"

namespace opmend {

DraftAhead::DraftAhead(const Model &model, const QString &path)
    : m_save(path)
    , m_writing(std::async(std::launch::async,
                           [this, model] { return m_save.write(model, m_cancellation); }))
{}

DraftAhead::~DraftAhead()
{
    m_cancellation.request();
}

bool DraftAhead::isWorthIt(const Model &model)
{
    constexpr int64_t fewestBytes = 8 << 20;
    int64_t bytes = 0;
    for (const TensorSite &site : allTensors(model))
        bytes += std::min(site.tensor->byteCount().value_or(0), fewestBytes);
    return bytes >= fewestBytes && fitsOneFile(model);
}

Result<QStringList> DraftAhead::commit()
{
    OwnDataFiles none;
    return m_writing.get().and_then([&] { return m_save.commit(none); });
}

} // namespace opmend
