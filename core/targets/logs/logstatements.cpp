#include "logstatements.h"

#include <QSet>

#include <set>

namespace opmend {
namespace {

class StatementReader
{
public:
    StatementReader(const LogScan &scan, const LogProse &prose, const LogPlaces &places,
                    const std::vector<ProfilePtr> &speakers)
        : m_scan(scan)
        , m_prose(prose)
        , m_places(places)
    {
        QSet<QString> known;
        for (const ProfilePtr &profile : speakers) {
            for (const LogMessage &message : profile->messages) {
                const QString key = message.id.isEmpty() ? message.place : message.id;
                const QString pattern = message.match.expression.pattern();
                if (known.contains(key + pattern))
                    continue;
                known.insert(key + pattern);
                m_messages[pattern].emplace_back(known.size(), &message);
            }
        }
    }

    std::vector<LogStatement> read(int lastSuccess) &&
    {
        // Far more than anyone reads, and it bounds the work on a log that repeats itself.
        constexpr size_t mostStatements = 50000;
        for (const LogScan::Line &line : m_scan.lines()) {
            if (m_statements.size() < mostStatements && !m_prose.isSourceCode(line.number)
                && !addMessages(line))
                addUnknown(line.number, line.number < lastSuccess);
        }
        return std::move(m_statements);
    }

private:
    using RankedMessages = std::vector<std::pair<qsizetype, const LogMessage *>>;

    /// The first message decides whether a line is an error. If so, others may add to it.
    bool addMessages(const LogScan::Line &line)
    {
        RankedMessages candidates;
        for (const QString &pattern : line.patterns)
            std::ranges::copy(m_messages.value(pattern), std::back_inserter(candidates));
        std::ranges::sort(candidates);
        bool isExplained = false;
        for (const auto &[rank, message] : candidates) {
            const bool isError = message->verdict >= Verdict::Unsupported;
            const std::optional<LogGroups> groups = m_scan.match(*message, line.number);
            if (!groups || (isExplained && !isError) || isOnlyWarnedOf(*message, line.number))
                continue;
            isExplained = true;
            if (isError || isNew(message->place + QStringList(groups->values()).join('\n')))
                add(*message, *groups, line.number);
            if (!isError)
                break;
        }
        return isExplained;
    }

    /// Programs warn of libraries that they can do without.
    bool isOnlyWarnedOf(const LogMessage &message, int number) const
    {
        return message.code == Code::InstallationBroken
               && m_prose.tone(number) == LogProse::Tone::Harmless;
    }

    void add(const LogMessage &message, const LogGroups &groups, int number)
    {
        LogStatement statement{.line = number,
                               .message = &message,
                               .groups = groups,
                               .verdict = message.verdict,
                               .isWrapper = message.isWrapper,
                               .places = m_places.named(groups),
                               .ops = m_places.namedOperators(groups)};
        const bool blamesModel =
            !message.code.isAmong({Code::InstallationBroken, Code::CallerError})
            && message.stage != "config";
        if (statement.places.empty() && blamesModel && message.verdict >= Verdict::Unsupported)
            statement.places = m_places.mentioned(m_prose.words(number));
        m_statements.push_back(std::move(statement));
    }

    void addUnknown(int number, bool isOvercome)
    {
        constexpr int mostUnknownLines = 2000;
        if (m_unknownLines >= mostUnknownLines)
            return;
        const LogProse::Tone tone = m_prose.tone(number);
        const bool isMereComplaint = tone == LogProse::Tone::Complaint;
        if (tone < LogProse::Tone::Complaint || (isMereComplaint && isOvercome))
            return;
        ++m_unknownLines;
        const QString words = m_prose.words(number);
        LogStatement statement{.line = number,
                               .verdict = isOvercome ? Verdict::Doubtful : Verdict::Unsupported,
                               .isMereComplaint = isMereComplaint,
                               .places = m_places.mentioned(words),
                               .ops = m_places.mentionedOperators(words)};
        statement.isWrapper = m_prose.isWrapper(number);
        if (statement.isWrapper)
            statement.ops.clear();
        if (!isOvercome || (!statement.isWrapper && isNew(words)))
            m_statements.push_back(std::move(statement));
    }

    bool isNew(const QString &text) { return m_seen.insert(text).second; }

    const LogScan &m_scan;
    const LogProse &m_prose;
    const LogPlaces &m_places;
    QHash<QString, RankedMessages> m_messages; ///< By their pattern.
    std::vector<LogStatement> m_statements;
    std::set<QString> m_seen;
    int m_unknownLines = 0;
};

} // namespace

bool LogStatement::isSpecific() const
{
    return message && !isWrapper && (message->code != Code::LogError || message->pointsToInvalid);
}

bool LogStatement::givesReason() const
{
    return !isWrapper && (!message || isSpecific() || !groups.value("reason").isEmpty());
}

std::vector<LogStatement> statementsOf(const LogScan &scan, const LogProse &prose,
                                       const LogPlaces &places,
                                       const std::vector<ProfilePtr> &speakers, int lastSuccess)
{
    return StatementReader(scan, prose, places, speakers).read(lastSuccess);
}

} // namespace opmend
