#include "wirereader.h"

#include "core/base/limits.h"
#include "core/io/openfile.h"

namespace opmend::wire {

Source::Source(std::string_view bytes)
    : m_window(bytes)
    , m_size(bytes.size())
{}

Source::Source(std::shared_ptr<const OpenFile> file)
    : m_file(std::move(file))
    , m_size(m_file->size())
{}

std::string_view Source::view(uint64_t offset, uint64_t length)
{
    if (offset < m_windowStart || offset + length > m_windowStart + m_window.size()) {
        constexpr uint64_t windowSize = 1U << 16;
        auto bytes = m_file->read(offset, std::min(std::max(length, windowSize), m_size - offset));
        if (!bytes)
            throw Error{Error::Kind::Unreadable, offset, bytes.error().message};
        m_buffer = std::move(*bytes);
        m_window = m_buffer;
        m_windowStart = offset;
    }
    return m_window.substr(offset - m_windowStart, length);
}

uint64_t Source::varint(uint64_t &offset, uint64_t end)
{
    uint64_t value = 0;
    int shift = 0;
    for (const char byte : view(offset, std::min<uint64_t>(10, end - offset))) {
        value |= uint64_t(byte & 0x7f) << shift;
        shift += 7;
        ++offset;
        if ((byte & 0x80) == 0)
            return value;
    }
    if (offset == m_size && shift < 70)
        throw Error{Error::Kind::Truncated, offset + 1};
    throw Error{Error::Kind::Malformed, offset};
}

void Source::countMessage()
{
    expectAtMost(++m_messages, limits::messages,
                 QT_TRANSLATE_NOOP("opmend::Tr", "It has more than %L1 parts."));
}

void expectAtMost(int64_t count, int64_t limit, const char *what)
{
    if (count > limit)
        throw Error{Error::Kind::PastLimit, 0, Tr::tr(what).arg(limit)};
}

Reader::Reader(Source &source)
    : m_source(&source)
    , m_end(source.size())
{}

bool Reader::next()
{
    if (m_position == m_end)
        return false;
    m_start = m_position;
    const uint64_t tag = m_source->varint(m_position, m_end);
    if (tag < 8 || tag > UINT32_MAX)
        throw Error{Error::Kind::Malformed, m_start};
    m_number = int(tag >> 3);
    m_type = Type(tag & 7);
    uint64_t length = 0;
    if (m_type == Type::Varint)
        m_value = m_source->varint(m_position, m_end);
    else if (m_type == Type::Bytes)
        length = m_source->varint(m_position, m_end);
    else if (m_type == Type::Fixed32)
        length = 4;
    else if (m_type == Type::Fixed64)
        length = 8;
    else
        throw Error{Error::Kind::Malformed, m_start};

    m_content = m_position;
    if (length > m_end - m_position) {
        const bool isCutOff = m_depth == 0 && length < (uint64_t(1) << 40);
        throw isCutOff ? Error{Error::Kind::Truncated, m_position + length}
                       : Error{Error::Kind::Malformed, m_start};
    }
    m_position += length;
    return true;
}

Reader Reader::message() const
{
    m_source->countMessage();
    if (m_depth == limits::messageDepth)
        throw Error{Error::Kind::TooDeep, m_start};
    Reader inner(*m_source);
    inner.m_position = m_content;
    inner.m_end = m_position;
    inner.m_depth = m_depth + 1;
    return inner;
}

bool Reader::take(int number, int64_t &integer, Remainder &remainder) const
{
    if (!at(number, Type::Varint))
        return false;
    integer = int64_t(m_value);
    remainder.present |= 1U << number;
    return true;
}

bool Reader::take(int number, std::string &text, Remainder &remainder) const
{
    if (!at(number))
        return false;
    text = bytes();
    remainder.present |= 1U << number;
    return true;
}

bool Reader::take(int number, std::vector<std::string> &texts) const
{
    if (at(number))
        texts.push_back(bytes());
    return at(number);
}

bool Reader::take(int number, std::vector<int64_t> &integers) const
{
    if (at(number, Type::Varint)) {
        integers.push_back(integer());
        return true;
    }
    if (!at(number))
        return false;
    for (uint64_t offset = m_content; offset < m_position;)
        integers.push_back(int64_t(m_source->varint(offset, m_position)));
    return true;
}

bool Reader::takeFixed(int number, Type width, std::string &elements) const
{
    if (!at(number, width) && !at(number))
        return false;
    if (length() % (width == Type::Fixed32 ? 4 : 8) != 0)
        throw Error{Error::Kind::Malformed, m_start};
    elements += m_source->view(m_content, length());
    return true;
}

void Reader::keep(Remainder &remainder) const
{
    remainder.fields += m_source->view(m_start, m_position - m_start);
}

} // namespace opmend::wire
