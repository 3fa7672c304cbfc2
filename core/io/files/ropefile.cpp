#include "ropefile.h"

#include "core/io/openfile.h"

namespace opmend {

RopeWriter::RopeWriter(uint64_t totalBytes, Cancellation cancellation)
    : m_total(std::max<uint64_t>(totalBytes, 1))
    , m_cancellation(std::move(cancellation))
{}

Result<> RopeWriter::write(FileReplacement &file, const wire::Rope &content)
{
    constexpr uint64_t pieceSize = 32 << 20;
    const auto append = [&](std::string_view bytes) { return file.write(bytes); };
    const auto copy = [&](const FileRange &range) {
        Result<> copied;
        for (uint64_t done = 0; copied && done < range.length; done += pieceSize) {
            if (m_cancellation.isRequested())
                return Result<>(failure(Error::cancelled()));
            const uint64_t length = std::min(pieceSize, range.length - done);
            // The kernel's copy saves two passes over the bytes; whatever it leaves is streamed.
            const uint64_t sent = length > 1 << 16 ? range.file->copyTo(file.descriptor(),
                                                                        range.offset + done, length)
                                                   : 0;
            copied = wire::stream({range.file, range.offset + done + sent, length - sent}, append)
                         .and_then([&] { return range.file->read(0, 0).map([](const auto &) {}); });
            m_cancellation.report(std::min(double(m_done += length) / double(m_total), 1.0));
        }
        return copied;
    };

    const Result<> written = content.writeTo(append, copy);
    if (written && m_cancellation.isRequested())
        return failure(Error::cancelled());
    return written.and_then([&] { return file.sync(); });
}

} // namespace opmend
