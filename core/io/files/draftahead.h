// Writes a model in the background, before it is known whether it will be saved.
#pragma once

#include "save.h"

#include <future>

namespace opmend {

/// Verifying keeps the processors busy and writing the disk, so a large model does both at once.
/// Without `commit` it leaves nothing behind.
class DraftAhead
{
public:
    DraftAhead(const Model &model, const QString &path);
    ~DraftAhead();
    Q_DISABLE_COPY_MOVE(DraftAhead)

    /// Not with data files, which have their names from the start, and which a kill would leave.
    static bool isWorthIt(const Model &model);

    /// Waits for the draft, and is `saveModel` from there on.
    Result<QStringList> commit();

private:
    PendingSave m_save;
    Cancellation m_cancellation;
    std::future<Result<>> m_writing;
};

} // namespace opmend
