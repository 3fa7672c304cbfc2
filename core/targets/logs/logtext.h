// A log as lines of UTF-8 without colour codes, whatever its line ends were.
#pragma once

#include <QByteArray>
#include <QString>

#include <vector>

namespace opmend {

class LogText
{
public:
    struct Hit
    {
        int line = 0;
        std::vector<int> needles; ///< Indices, ascending.
    };

    explicit LogText(const QByteArray &raw = {});

    const QByteArray &bytes() const { return m_bytes; }
    bool isEmpty() const { return m_bytes.trimmed().isEmpty(); }
    int lineCount() const { return int(m_lineStarts.size()); }
    /// From 1. Cut off at a length that no message has.
    QString line(int number) const;

    /// The lines that hold any of the needles, each of which has at least four bytes. One pass.
    std::vector<Hit> find(const std::vector<QByteArray> &needles) const;

private:
    QByteArray m_bytes;
    std::vector<qsizetype> m_lineStarts;
};

} // namespace opmend
