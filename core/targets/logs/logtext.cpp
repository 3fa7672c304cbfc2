#include "logtext.h"

#include <algorithm>
#include <cstring>

namespace opmend {
namespace {

/// The length of the terminal escape sequence at `from`.
qsizetype escapeLength(const QByteArray &text, qsizetype from)
{
    qsizetype end = from + 1;
    if (end < text.size() && text[end] == '[') {
        for (++end; end < text.size() && text[end] >= 0x20 && text[end] < 0x40;)
            ++end;
        if (end < text.size() && text[end] != '\n')
            ++end;
    }
    return end - from;
}

uint16_t prefixHash(const char *bytes)
{
    uint32_t prefix = 0;
    std::memcpy(&prefix, bytes, sizeof prefix);
    return (prefix * 2654435761U) >> 16;
}

} // namespace

LogText::LogText(const QByteArray &raw)
    : m_bytes(raw.size(), Qt::Uninitialized)
    , m_lineStarts{0}
{
    char *out = m_bytes.data();
    for (qsizetype i = 0; i < raw.size(); ++i) {
        const char byte = raw[i];
        if (byte == '\x1b') {
            i += escapeLength(raw, i) - 1;
        } else if (byte == '\xc2' && i + 1 < raw.size() && raw[i + 1] == '\xa0') {
            // Logs copied from a web page or a mail carry no-break spaces.
            *out++ = ' ';
            ++i;
        } else if (byte != '\r' && byte != '\n') {
            *out++ = byte == 0 ? ' ' : byte;
        } else if (byte == '\n' || i + 1 == raw.size()
                   || (raw[i + 1] != '\n' && raw[i + 1] != '\r')) {
            *out++ = '\n';
            m_lineStarts.push_back(out - m_bytes.constData());
        }
    }
    m_bytes.truncate(out - m_bytes.constData());
}

QString LogText::line(int number) const
{
    if (number < 1 || number > lineCount())
        return {};
    const qsizetype start = m_lineStarts[number - 1];
    const qsizetype end = number < lineCount() ? m_lineStarts[number] - 1 : m_bytes.size();
    constexpr qsizetype longestLine = 8000;
    return QString::fromUtf8(m_bytes.constData() + start, std::min(end - start, longestLine));
}

std::vector<LogText::Hit> LogText::find(const std::vector<QByteArray> &needles) const
{
    std::vector<std::vector<int>> byPrefix(UINT16_MAX + 1);
    std::vector<bool> hasPrefix(byPrefix.size());
    for (size_t i = 0; i < needles.size(); ++i) {
        byPrefix[prefixHash(needles[i].constData())].push_back(int(i));
        hasPrefix[prefixHash(needles[i].constData())] = true;
    }
    std::vector<Hit> hits;
    const QByteArrayView all(m_bytes);
    for (qsizetype at = 0; at + 4 <= all.size(); ++at) {
        const uint16_t hash = prefixHash(all.data() + at);
        if (!hasPrefix[hash])
            continue;
        for (const int needle : byPrefix[hash]) {
            if (!all.sliced(at).startsWith(needles[needle]))
                continue;
            const int number =
                int(std::ranges::upper_bound(m_lineStarts, at) - m_lineStarts.begin());
            if (hits.empty() || hits.back().line != number)
                hits.push_back({number});
            std::vector<int> &found = hits.back().needles;
            if (const auto place = std::ranges::lower_bound(found, needle);
                place == found.end() || *place != needle)
                found.insert(place, needle);
        }
    }
    return hits;
}

} // namespace opmend
