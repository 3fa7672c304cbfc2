// Reads protobuf's wire format, from memory or from a file.
#pragma once

#include "core/model/tensor.h"

namespace opmend::wire {

enum class Type { Varint = 0, Fixed64 = 1, Bytes = 2, Fixed32 = 5 };

/// Thrown by the reader; never leaves `io`.
struct Error
{
    enum class Kind { Malformed, Truncated, TooDeep, PastLimit, Unreadable };

    Kind kind = Kind::Malformed;
    uint64_t offset = 0; ///< If truncated: the size that the data should have at least.
    QString reason;
};

/// Throws if a count has passed its limit. `what` says so, with the limit for %L1.
void expectAtMost(int64_t count, int64_t limit, const char *what);

/// Bytes in memory, or a sliding window on a file.
class Source
{
public:
    explicit Source(std::string_view bytes);
    explicit Source(std::shared_ptr<const OpenFile> file);

    uint64_t size() const { return m_size; }
    const std::shared_ptr<const OpenFile> &file() const { return m_file; }
    /// Valid until the next call.
    std::string_view view(uint64_t offset, uint64_t length);
    uint64_t varint(uint64_t &offset, uint64_t end);
    void countMessage();

private:
    std::shared_ptr<const OpenFile> m_file;
    std::string m_buffer;
    std::string_view m_window;
    uint64_t m_windowStart = 0;
    uint64_t m_size = 0;
    int64_t m_messages = 0;
};

/// Steps through the fields of one protobuf message.
///
/// Each `take` consumes the current field if it has that number and a fitting wire type, so a
/// decoder is a chain of alternatives that ends in `keep`.
class Reader
{
public:
    explicit Reader(Source &source);

    bool next();
    int number() const { return m_number; }
    bool at(int number, Type type = Type::Bytes) const
    {
        return m_number == number && m_type == type;
    }

    int64_t integer() const { return int64_t(m_value); }
    std::string bytes() const { return std::string(m_source->view(m_content, length())); }
    uint64_t length() const { return m_position - m_content; }
    /// Without a file when reading from memory.
    FileRange range() const { return {m_source->file(), m_content, length()}; }
    Reader message() const;

    bool take(int number, int64_t &integer, Remainder &remainder) const;
    bool take(int number, std::string &text, Remainder &remainder) const;
    bool take(int number, std::vector<std::string> &texts) const;
    /// Packed or not.
    bool take(int number, std::vector<int64_t> &integers) const;
    bool takeFixed(int number, Type width, std::string &elements) const;
    void keep(Remainder &remainder) const;

    /// Where the current field ends.
    uint64_t position() const { return m_position; }

private:
    Source *m_source;
    uint64_t m_position = 0;
    uint64_t m_end;
    int m_depth = 0;

    uint64_t m_start = 0;
    uint64_t m_content = 0;
    uint64_t m_value = 0;
    int m_number = 0;
    Type m_type = Type::Varint;
};

} // namespace opmend::wire
