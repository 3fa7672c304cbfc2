#include "logprose.h"

#include "logscan.h"

namespace opmend {
namespace {

constexpr qsizetype nowhereInLine = std::numeric_limits<qsizetype>::max();

qsizetype firstMatchOf(const LogWording::Expressions &expressions, const QString &text)
{
    qsizetype first = nowhereInLine;
    for (const QRegularExpression &expression : expressions) {
        if (const qsizetype at = text.indexOf(expression); at >= 0)
            first = std::min(first, at);
    }
    return first;
}

/// Python's own frames, and those that IPython and Rich draw.
QRegularExpressionMatch tracebackFrame(const QString &line)
{
    static const QRegularExpression frame(
        R"((?:File ".*", line \d+,|\.py:\d+,?|\.py) in (?:\w+\.)*(?<function><?\w+>?)(?:\(.*)?[\s│]*$)");
    return line.contains(" in ") ? frame.match(line) : QRegularExpressionMatch();
}

/// The time, the level and the like, with which a logger starts a record.
const QRegularExpression &recordHead()
{
    static const QRegularExpression head(
        R"(^(?:[EWID] (?:(?:[a-z_]+|RKNN): )?|[\s│|>-]*(?:\[[\d/:.,TZ -]{6,}\]|\d{4}[-/]\d\d[-/]\d\d[ T][\d:.,]+Z?|\d\d:\d\d:\d\d[.,\d]*)"
        R"(|[EFIW]\d{4} [\d:.]+ +\d+|\[ ?(?:[EFIWVD]|[A-Z]{3,8}|error|info|warning) ?\]|\[[EFIWV]:[^\]]*\])"
        R"(|(?:ERROR|INFO|WARNING|DEBUG)\b(?!-)):?)+)");
    return head;
}

} // namespace

LogProse::LogProse(const LogText &log, const LogWording &wording)
    : m_log(log)
    , m_wording(wording)
{}

LogProse::Tone LogProse::tone(int number) const
{
    const QString text = m_log.line(number);
    const qsizetype harmless = firstMatchOf(m_wording.harmless, text);
    const qsizetype failure = firstMatchOf(m_wording.failures, text);
    const qsizetype complaint = firstMatchOf(m_wording.complaints, text);
    // The level comes first, and the message after it may use any word.
    if (harmless != nowhereInLine && harmless <= std::min(failure, complaint))
        return Tone::Harmless;
    if (tracebackFrame(text).hasMatch())
        return Tone::Neutral;
    if (failure != nowhereInLine)
        return Tone::Failure;
    return complaint != nowhereInLine ? Tone::Complaint : Tone::Neutral;
}

bool LogProse::isWrapper(int number) const
{
    const QString text = words(number);
    return text.isEmpty() || firstMatchOf(m_wording.wrappers, text) != nowhereInLine;
}

bool LogProse::isSourceCode(int number) const
{
    static const QRegularExpression numbered(R"(^\s*(?:-+> \d+ |│ (?:❱| ) +\d+ |\d+ {5,}\S))");
    static const QRegularExpression exception(R"(^[\w.]*(?:Error|Exception|Fail)\b)");
    const QString text = m_log.line(number);
    if (text.contains(numbered))
        return true;
    const QString before = m_log.line(number - 1);
    return before.contains("File \"") && tracebackFrame(before).hasMatch()
           && !tracebackFrame(text).hasMatch() && !words(number).contains(exception)
           && (text.contains("    ") || text.startsWith("raise "));
}

bool LogProse::speaksOfAbsence(const QString &text) const
{
    return firstMatchOf(m_wording.absences, text) != nowhereInLine;
}

const LogHint *LogProse::hintIn(const QString &text) const
{
    const auto found = std::ranges::find_if(
        m_wording.hints, [&](const LogHint &hint) { return text.contains(hint.match); });
    return found == m_wording.hints.end() ? nullptr : &*found;
}

QString LogProse::words(int number) const
{
    return m_log.line(number).remove(recordHead()).remove(u'│').simplified();
}

bool LogProse::carriesOn(int number) const
{
    static const QRegularExpression other(R"(^(?:\S*[$#>] |[-=*^~_\s]*$|at |In |/\S+$))");
    static const QRegularExpression goodNews(
        R"((?i)(?<!un|not )success|^\W*done\W*$|(?<![不未])成功)");
    const QString text = m_log.line(number);
    return !text.contains(recordHead()) && !text.contains(goodNews)
           && !text.trimmed().contains(other) && tone(number) != Tone::Harmless
           && !isWrapper(number) && !tracebackFrame(text).hasMatch();
}

QStringList LogProse::continuation(int number) const
{
    constexpr int mostLines = 3;
    // A colon promises more, even across an empty line.
    const bool skips = words(number).endsWith(':') && words(number + 1).isEmpty();
    QStringList lines;
    for (int next = number + (skips ? 2 : 1); lines.size() < mostLines && carriesOn(next); ++next)
        lines += words(next);
    // OpenCV ends a message with the bare mark that starts each of its lines.
    lines.removeAll(">");
    return lines;
}

std::vector<int> LogProse::neighbours(int number) const
{
    std::vector<int> lines;
    for (const int direction : {-1, 1}) {
        for (int distance = 1; distance <= logContextLines; ++distance) {
            const int line = number + direction * distance;
            if (tone(line) == Tone::Harmless)
                break;
            if (!isSourceCode(line))
                lines.push_back(line);
        }
    }
    std::ranges::stable_sort(lines, {}, [&](int line) { return std::abs(line - number); });
    return lines;
}

QString LogProse::raisingFunction(int number) const
{
    constexpr int longestFrame = 12;
    for (int line = number - 1; line >= number - longestFrame; --line) {
        if (const auto frame = tracebackFrame(m_log.line(line)); frame.hasMatch())
            return frame.captured("function");
    }
    return {};
}

} // namespace opmend
