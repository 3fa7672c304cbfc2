#include "logauthor.h"

#include <QSet>

namespace opmend {
namespace {

/// The first number in a text such as "8.6 GA", "R2024b" or "Compiler 3.x".
struct ReleaseNumber
{
    int series = 0;
    std::optional<int> step;

    static std::optional<ReleaseNumber> in(const QString &text)
    {
        static const QRegularExpression number(R"(\b[Rv]?(\d{1,4})(?:\.(\d{1,4}))?)");
        const QRegularExpressionMatch match = number.match(text);
        if (!match.hasMatch())
            return std::nullopt;
        return ReleaseNumber{match.captured(1).toInt(),
                             match.hasCaptured(2) ? std::optional(match.captured(2).toInt())
                                                  : std::nullopt};
    }
};

/// In series and in steps; zero where either does not say.
std::pair<int, int> releaseDistance(const QString &first, const QString &second)
{
    const auto a = ReleaseNumber::in(first);
    const auto b = ReleaseNumber::in(second);
    if (!a || !b)
        return {};
    return {std::abs(a->series - b->series),
            a->step && b->step ? std::abs(*a->step - *b->step) : 0};
}

class AuthorSearch
{
public:
    AuthorSearch(const LogText &log, const LogScan &scan, const std::vector<ProfilePtr> &profiles,
                 const ProfilePtr &preferred)
        : m_log(log)
        , m_scan(scan)
        , m_profiles(profiles)
        , m_preferred(preferred)
    {
        for (const ProfilePtr &profile : profiles) {
            if (!profile->isAbstract || !profile->recognisers.empty())
                continue;
            for (const LogMessage &message : profile->messages)
                m_commonMessages.insert(message.match.expression.pattern());
        }
    }

    LogAuthor find(const LogWording &wording) &&
    {
        const ProfilePtr best = bestProfile();
        const LogSign *tool = lastShown(wording.tools);
        // Tools word their messages alike, so a sign outweighs them.
        if (tool && !(best && showsSignOf(*best, m_scan)))
            m_author.name = tool->toolchain;
        else if (best)
            adopt(best);
        if (!m_author.judge)
            m_author.judge = m_preferred;
        return std::move(m_author);
    }

private:
    ProfilePtr bestProfile() const
    {
        const auto rank = [&](const ProfilePtr &profile) {
            const bool isSigned = showsSignOf(*profile, m_scan);
            const auto [series, steps] = releaseDistance(releaseOf(*profile), profile->version);
            // Of equals, the one with the fewest signs is the one that the others build on.
            return std::tuple(!(isSigned && isPreferredKind(*profile)), !isSigned,
                              -evidenceFor(*profile), series, profile != m_preferred,
                              profile->recognisers.size(), steps);
        };
        std::vector<ProfilePtr> candidates;
        std::ranges::copy_if(m_profiles, std::back_inserter(candidates), [&](const auto &profile) {
            return !profile->isAbstract && evidenceFor(*profile) > 0;
        });
        return candidates.empty() ? nullptr : std::ranges::min(candidates, {}, rank);
    }

    void adopt(const ProfilePtr &profile)
    {
        m_author.profile = profile;
        m_author.judge = isPreferredKind(*profile) ? m_preferred : profile;
        m_author.release = releaseOf(*profile);
        m_author.judgesOtherRelease =
            releaseDistance(m_author.release, m_author.judge->version) != std::pair(0, 0);
        const LogSign *sign = lastShown(profile->recognisers);
        if (!sign && !profile->recognisers.empty())
            sign = &profile->recognisers.front();
        m_author.name = sign && !sign->toolchain.isEmpty() ? sign->toolchain : profile->name;
        std::ranges::for_each(profile->releases, [&](const auto &each) { cite(each); });
    }

    /// Signs of a toolchain count most; a message counts unless any toolchain could write it.
    int evidenceFor(const Profile &profile) const
    {
        int score = 0;
        for (const LogSign &sign : profile.recognisers)
            score += m_scan.linesOf(sign).empty() ? 0 : 3;
        for (const LogMessage &message : profile.messages) {
            const std::vector<int> lines = m_scan.linesOf(message.match);
            if (!lines.empty() && !m_commonMessages.contains(message.match.expression.pattern())
                && m_scan.match(message, lines.front()))
                ++score;
        }
        return score;
    }

    /// Profiles of one toolchain inherit its first sign.
    bool isPreferredKind(const Profile &profile) const
    {
        return m_preferred && !m_preferred->recognisers.empty() && !profile.recognisers.empty()
               && m_preferred->recognisers[0].expression == profile.recognisers[0].expression;
    }

    QString releaseOf(const Profile &profile) const
    {
        for (const LinePattern &pattern : profile.releases) {
            const std::vector<int> lines = m_scan.linesOf(pattern);
            if (lines.empty())
                continue;
            const auto match = pattern.expression.match(m_log.line(lines.front()));
            if (!match.hasCaptured("major"))
                return match.captured("release");
            return QString("%1.%2")
                .arg(match.captured("major").toInt())
                .arg(match.captured("minor").toInt());
        }
        return {};
    }

    /// An heir's signs come after those that it inherits, and say more.
    const LogSign *lastShown(const std::vector<LogSign> &signs)
    {
        const LogSign *last = nullptr;
        for (const LogSign &sign : signs)
            last = cite(sign) ? &sign : last;
        return last;
    }

    bool cite(const LinePattern &pattern)
    {
        const std::vector<int> lines = m_scan.linesOf(pattern);
        if (!lines.empty())
            m_author.lines.push_back(lines.front());
        return !lines.empty();
    }

    const LogText &m_log;
    const LogScan &m_scan;
    const std::vector<ProfilePtr> &m_profiles;
    const ProfilePtr &m_preferred;
    QSet<QString> m_commonMessages;
    LogAuthor m_author;
};

} // namespace

LogAuthor authorOf(const LogText &log, const LogScan &scan, const std::vector<ProfilePtr> &profiles,
                   const LogWording &wording, const ProfilePtr &preferred)
{
    return AuthorSearch(log, scan, profiles, preferred).find(wording);
}

bool showsSignOf(const Profile &profile, const LogScan &scan)
{
    return std::ranges::any_of(profile.recognisers,
                               [&](const LogSign &sign) { return !scan.linesOf(sign).empty(); });
}

} // namespace opmend
