// Writes the files of one save, and reports the progress over all of them.
#pragma once

#include "core/base/cancellation.h"
#include "core/base/filereplacement.h"
#include "core/io/wire/wirewriter.h"

namespace opmend {

class RopeWriter
{
public:
    RopeWriter(uint64_t totalBytes, Cancellation cancellation);

    /// Into a file that is open, and leaves it to be committed.
    Result<> write(FileReplacement &file, const wire::Rope &content);

private:
    uint64_t m_total;
    uint64_t m_done = 0;
    Cancellation m_cancellation;
};

} // namespace opmend
