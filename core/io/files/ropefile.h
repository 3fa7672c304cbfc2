// Writes the files of one save, and reports the progress over all of them.
#pragma once

#include "core/base/cancellation.h"
#include "core/io/wire/wirewriter.h"

namespace opmend {

class RopeWriter
{
public:
    RopeWriter(uint64_t totalBytes, Cancellation cancellation);

    /// The file appears whole and synced, or not at all.
    Result<> write(const QString &path, const wire::Rope &content);

private:
    uint64_t m_total;
    uint64_t m_done = 0;
    Cancellation m_cancellation;
};

} // namespace opmend
