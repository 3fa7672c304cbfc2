#include "wirewriter.h"

#include "core/io/openfile.h"

namespace opmend::wire {

Result<> stream(const FileRange &range, const Sink &sink)
{
    constexpr uint64_t pieceSize = 4U << 20;
    for (uint64_t done = 0; done < range.length; done += pieceSize) {
        const uint64_t length = std::min(pieceSize, range.length - done);
        if (auto written = range.file->read(range.offset + done, length).and_then(sink); !written)
            return written;
    }
    return {};
}

uint64_t Rope::size() const
{
    uint64_t total = bytes.size();
    for (const Splice &splice : splices)
        total += splice.range.length;
    return total;
}

Result<> Rope::writeTo(const Sink &sink,
                       const std::function<Result<>(const FileRange &)> &rangeSink) const
{
    const std::string_view all = bytes;
    size_t done = 0;
    for (const Splice &splice : splices) {
        auto written = sink(all.substr(done, splice.position - done)).and_then([&] {
            return rangeSink ? rangeSink(splice.range) : stream(splice.range, sink);
        });
        if (!written)
            return written;
        done = splice.position;
    }
    return sink(all.substr(done));
}

Result<std::string> Rope::joined() const
{
    std::string all;
    all.reserve(size());
    const Result<> written = writeTo([&](std::string_view piece) {
        all += piece;
        return Result<>();
    });
    return written.map([&] { return std::move(all); });
}

Writer::Writer(const Remainder &remainder)
    : m_remainder(remainder)
    , m_source(remainder.fields)
    , m_pending(m_source)
    , m_hasPending(m_pending.next())
{}

void Writer::optional(int number, int64_t integer)
{
    if (integer != 0 || (m_remainder.present & (1U << number)))
        write(number, integer);
}

void Writer::optional(int number, std::string_view text)
{
    if (!text.empty() || (m_remainder.present & (1U << number)))
        write(number, text);
}

void Writer::write(int number, int64_t integer)
{
    tag(number, Type::Varint);
    varint(uint64_t(integer));
}

void Writer::write(int number, float real)
{
    tag(number, Type::Fixed32);
    m_rope.bytes.append(reinterpret_cast<const char *>(&real), sizeof real);
}

void Writer::write(int number, std::string_view bytes)
{
    tag(number, Type::Bytes);
    varint(bytes.size());
    m_rope.bytes += bytes;
}

void Writer::write(int number, const FileRange &range)
{
    write(number, Rope{.splices = {{0, range}}});
}

void Writer::write(int number, const Rope &message)
{
    tag(number, Type::Bytes);
    varint(message.size());
    for (const Rope::Splice &splice : message.splices)
        m_rope.splices.push_back({m_rope.bytes.size() + splice.position, splice.range});
    m_rope.bytes += message.bytes;
}

Rope Writer::finish()
{
    m_rope.bytes.append(m_remainder.fields, m_flushed);
    return std::move(m_rope);
}

void Writer::tag(int number, Type type)
{
    flushRemainderBefore(number);
    varint(uint64_t(number) << 3 | uint64_t(type));
}

void Writer::varint(uint64_t value)
{
    for (; value >= 0x80; value >>= 7)
        m_rope.bytes += char(value | 0x80);
    m_rope.bytes += char(value);
}

void Writer::flushRemainderBefore(int number)
{
    for (; m_hasPending && m_pending.number() < number; m_hasPending = m_pending.next()) {
        m_rope.bytes.append(m_remainder.fields, m_flushed, m_pending.position() - m_flushed);
        m_flushed = m_pending.position();
    }
}

} // namespace opmend::wire
