// Writes protobuf's wire format, without holding the weights in memory.
#pragma once

#include "core/base/result.h"
#include "wirereader.h"

#include <functional>

namespace opmend::wire {

using Sink = std::function<Result<>(std::string_view)>;

/// Passes a range to `sink` in pieces of bounded size.
Result<> stream(const FileRange &range, const Sink &sink);

/// An encoded message whose large parts are still on disk.
struct Rope
{
    struct Splice
    {
        size_t position;
        FileRange range;
    };

    std::string bytes;
    std::vector<Splice> splices;

    uint64_t size() const;
    /// Without `rangeSink`, ranges are read and go to `sink` too.
    Result<> writeTo(const Sink &sink,
                     const std::function<Result<>(const FileRange &)> &rangeSink = {}) const;
    Result<std::string> joined() const;
};

/// Writes one message. Given fields in ascending order, it puts those of the remainder back in
/// their places, which makes the bytes equal to protobuf's.
class Writer
{
public:
    explicit Writer(const Remainder &remainder);
    Q_DISABLE_COPY_MOVE(Writer)

    /// These two leave out a 0 or "" that the file did not have.
    void optional(int number, int64_t integer);
    void optional(int number, std::string_view text);

    void write(int number, int64_t integer);
    void write(int number, float real);
    void write(int number, std::string_view bytes);
    void write(int number, const FileRange &range);
    void write(int number, const Rope &message);

    Rope finish();

private:
    void tag(int number, Type type);
    void varint(uint64_t value);
    void flushRemainderBefore(int number);

    const Remainder &m_remainder;
    uint64_t m_flushed = 0;
    Source m_source;
    Reader m_pending;
    bool m_hasPending;
    Rope m_rope;
};

} // namespace opmend::wire
