// The lines of a log that deserve a look, found in one pass.
#pragma once

#include "core/targets/profile/profile.h"
#include "logtext.h"

#include <QHash>

namespace opmend {

/// How far a message's `near` pattern may be from it. An excerpt must keep as much.
inline constexpr int logContextLines = 30;

/// The named groups of a message that have matched.
using LogGroups = QHash<QString, QString>;

/// `text` with each "{group}" replaced.
QString withGroups(QString text, const LogGroups &groups);

class LogScan
{
public:
    struct Line
    {
        int number = 0;
        QStringList patterns; ///< Those that match it.
    };

    LogScan(const LogText &log, const std::vector<ProfilePtr> &profiles, const LogWording &wording);

    /// Those that match a pattern or hold an alarming word.
    const std::vector<Line> &lines() const { return m_lines; }
    /// Ascending.
    std::vector<int> linesOf(const LinePattern &pattern) const;
    /// Nothing unless the message is on that line, and its `near` pattern around it.
    std::optional<LogGroups> match(const LogMessage &message, int number) const;

private:
    const LogText &m_log;
    std::vector<Line> m_lines;
    QHash<QString, std::vector<int>> m_linesByPattern;
};

} // namespace opmend
