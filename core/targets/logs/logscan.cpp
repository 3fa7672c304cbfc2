#include "logscan.h"

#include <QSet>

namespace opmend {
namespace {

std::vector<const LinePattern *> distinctPatterns(const std::vector<ProfilePtr> &profiles,
                                                  const LogWording &wording)
{
    std::vector<const LinePattern *> patterns;
    QSet<QString> known;
    const auto add = [&](const LinePattern &pattern) {
        if (!known.contains(pattern.expression.pattern()))
            known.insert(patterns.emplace_back(&pattern)->expression.pattern());
    };
    for (const ProfilePtr &profile : profiles) {
        std::ranges::for_each(profile->recognisers, add);
        std::ranges::for_each(profile->releases, add);
        std::ranges::for_each(profile->messages, add, &LogMessage::match);
    }
    std::ranges::for_each(wording.successes, add);
    std::ranges::for_each(wording.tools, add);
    return patterns;
}

void addGroups(LogGroups &groups, const QRegularExpressionMatch &match)
{
    for (const QString &name : match.regularExpression().namedCaptureGroups()) {
        if (!name.isEmpty() && groups.value(name).isEmpty())
            groups[name] = match.captured(name).trimmed();
    }
}

} // namespace

QString withGroups(QString text, const LogGroups &groups)
{
    for (const auto &[name, value] : groups.asKeyValueRange())
        text.replace('{' + name + '}', value);
    return text;
}

LogScan::LogScan(const LogText &log, const std::vector<ProfilePtr> &profiles,
                 const LogWording &wording)
    : m_log(log)
{
    const std::vector<const LinePattern *> patterns = distinctPatterns(profiles, wording);
    std::vector<QByteArray> needles = wording.alarms;
    const int alarms = int(needles.size());
    for (const LinePattern *pattern : patterns)
        needles.push_back(pattern->needle);

    for (const LogText::Hit &hit : log.find(needles)) {
        const QString text = log.line(hit.line);
        Line line{hit.line};
        for (const int needle : hit.needles) {
            if (needle < alarms || !text.contains(patterns[needle - alarms]->expression))
                continue;
            line.patterns += patterns[needle - alarms]->expression.pattern();
            m_linesByPattern[line.patterns.last()].push_back(hit.line);
        }
        if (hit.needles.front() < alarms || !line.patterns.isEmpty())
            m_lines.push_back(std::move(line));
    }
}

std::vector<int> LogScan::linesOf(const LinePattern &pattern) const
{
    return m_linesByPattern.value(pattern.expression.pattern());
}

std::optional<LogGroups> LogScan::match(const LogMessage &message, int number) const
{
    const QRegularExpressionMatch own = message.match.expression.match(m_log.line(number));
    if (!own.hasMatch())
        return std::nullopt;
    LogGroups groups;
    addGroups(groups, own);
    if (!message.near)
        return groups;
    // What a message is about is usually said before it.
    for (const int direction : {-1, 1}) {
        for (int distance = 0; distance <= logContextLines; ++distance) {
            const auto near = message.near->match(m_log.line(number + direction * distance));
            if (near.hasMatch()) {
                addGroups(groups, near);
                return groups;
            }
        }
    }
    return std::nullopt;
}

} // namespace opmend
