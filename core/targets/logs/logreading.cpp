#include "logreading.h"

#include "core/analysis/metrics/statistics.h"
#include "core/model/queries.h"
#include "core/targets/assessment.h"
#include "logplaces.h"

#include <QLocale>
#include <QSet>

namespace opmend {
namespace {

/// How far a message's `near` pattern may be from it. An excerpt must keep as much.
constexpr int logContextLines = 30;

/// The patterns of all profiles, each once, and the lines on which they match.
class LogScan
{
public:
    LogScan(const LogText &log, const std::vector<ProfilePtr> &profiles)
    {
        std::vector<const LinePattern *> patterns;
        QSet<QString> known;
        const auto add = [&](const LinePattern &pattern) {
            if (!known.contains(pattern.expression.pattern()))
                known.insert(patterns.emplace_back(&pattern)->expression.pattern());
        };
        for (const ProfilePtr &profile : profiles) {
            std::ranges::for_each(profile->recognisers, add);
            std::ranges::for_each(profile->messages, add, &LogMessage::match);
        }
        std::vector<QByteArray> needles{"rror",   "RROR",   "ailed",    "AILED", "atal",
                                        "upport", "nvalid", "xception", "annot", "[E] "};
        const int alarms = int(needles.size());
        for (const LinePattern *pattern : patterns)
            needles.push_back(pattern->needle);

        for (const LogText::Hit &hit : log.find(needles)) {
            const QString text = log.line(hit.line);
            Line line{hit.line, hit.needles.front() < alarms};
            for (const int needle : hit.needles) {
                if (needle >= alarms && text.contains(patterns[needle - alarms]->expression))
                    line.patterns += patterns[needle - alarms]->expression.pattern();
            }
            matched.unite(QSet(line.patterns.begin(), line.patterns.end()));
            if (line.isAlarming || !line.patterns.isEmpty())
                lines.push_back(std::move(line));
        }
    }

    struct Line
    {
        int number = 0;
        bool isAlarming = false;
        QStringList patterns;
    };

    std::vector<Line> lines;
    QSet<QString> matched;
};

/// Signs of a toolchain count most; a message counts if no other toolchain shares it.
int evidenceFor(const Profile &profile, const LogScan &scan, const std::vector<ProfilePtr> &bases)
{
    int score = 0;
    for (const LinePattern &sign : profile.recognisers) {
        if (scan.matched.contains(sign.expression.pattern()))
            score += 2;
    }
    for (const LogMessage &message : profile.messages) {
        const auto isShared = [&](const ProfilePtr &base) {
            return base->recognisers.empty()
                   && std::ranges::any_of(base->messages, [&](const LogMessage &other) {
                          return other.match.expression == message.match.expression;
                      });
        };
        if (scan.matched.contains(message.match.expression.pattern())
            && std::ranges::none_of(bases, isShared))
            ++score;
    }
    return score;
}

class LogReader
{
public:
    LogReader(const LogText &log, const Model &model, const Analysis &analysis)
        : m_log(log)
        , m_model(model)
        , m_analysis(analysis)
        , m_places(model)
        , m_suspects(analysis.findings)
        , m_reading{model}
    {}

    LogReading read(const Catalog &catalog, const ProfilePtr &preferred) &&
    {
        std::vector<ProfilePtr> profiles = catalog.all(true);
        std::vector<ProfilePtr> bases;
        std::ranges::copy_if(profiles, std::back_inserter(bases), &Profile::isAbstract);
        if (preferred)
            profiles.insert(profiles.begin(), preferred);
        const LogScan scan(m_log, profiles);

        int best = 0;
        for (const ProfilePtr &profile : profiles) {
            const int score = evidenceFor(*profile, scan, bases);
            if (score > best && !profile->isAbstract) {
                best = score;
                m_reading.toolchain = profile;
            }
        }
        const ProfilePtr speaker = m_reading.toolchain ? m_reading.toolchain : preferred;
        if (speaker) {
            std::ranges::move(assess(m_model, m_analysis, *speaker).findings,
                              std::back_inserter(m_suspects));
            bases.insert(bases.begin(), speaker);
        }
        profiles.insert(profiles.begin(), bases.begin(), bases.end());
        // Far more than anyone reads, and it bounds the work on a log that repeats itself.
        constexpr size_t mostFindings = 50000;
        for (const LogScan::Line &line : scan.lines) {
            if (m_reading.findings.size() < mostFindings && !explain(line, profiles)
                && line.isAlarming)
                pointAtNames(line.number);
        }
        return std::move(m_reading);
    }

private:
    bool explain(const LogScan::Line &line, const std::vector<ProfilePtr> &profiles)
    {
        if (line.patterns.isEmpty())
            return false;
        for (const ProfilePtr &profile : profiles) {
            for (const LogMessage &message : profile->messages) {
                if (line.patterns.contains(message.match.expression.pattern())
                    && isInContext(message, line.number)) {
                    report(message, line.number);
                    return true;
                }
            }
        }
        return false;
    }

    bool isInContext(const LogMessage &message, int number) const
    {
        if (!message.near)
            return true;
        for (int near = number - logContextLines; near <= number + logContextLines; ++near) {
            if (m_log.line(near).contains(*message.near))
                return true;
        }
        return false;
    }

    QString filledIn(QString text, const QRegularExpressionMatch &match) const
    {
        for (const QString &group : match.regularExpression().namedCaptureGroups())
            text.replace('{' + group + '}', group.isEmpty() ? "" : match.captured(group).trimmed());
        if (text.contains("{memory}")) {
            const auto size = [](int64_t bytes) {
                return QLocale().formattedDataSize(bytes, 1, QLocale::DataSizeSIFormat);
            };
            text.replace("{memory}",
                         Tr::tr("%1 of weights and %2 of intermediate tensors for each sample")
                             .arg(size(statisticsOf(m_model).weightBytes),
                                  size(activationBytes(m_model, m_analysis))));
        }
        return text;
    }

    void report(const LogMessage &message, int number)
    {
        const QRegularExpressionMatch match = message.match.expression.match(m_log.line(number));
        if (!m_seenTexts.insert(match.captured()).second)
            return;
        Finding finding{.verdict = message.verdict,
                        .code = message.code,
                        .message = filledIn(message.why, match),
                        .citation = message.citation,
                        .line = number,
                        .ruling = message.place};
        if (m_reading.stage.isEmpty() && finding.severity() == Severity::Error)
            m_reading.stage = message.stage;

        const QString name = LogPlaces::nameIn(match);
        const std::vector<Place> places = m_places.named(match, m_suspects);
        for (const Place &place : places)
            addAt(finding, place);
        if (!places.empty() || (name.isEmpty() && addLikelyCauses(finding, message)))
            return;
        if (!name.isEmpty() && finding.verdict <= Verdict::Fallback)
            return;
        if (!name.isEmpty())
            finding.evidence = Tr::tr("This model has no “%1”: the log may be of another model, or "
                                      "of a copy that the toolchain changed.")
                                   .arg(name);
        add(finding);
    }

    /// A tensor that should have been constant troubles its readers, and its producer is the
    /// origin.
    void addAt(Finding finding, const Place &place)
    {
        finding.node = place.node;
        finding.value = place.value;
        if (!place.value || finding.code != Code::InputNotConstant
            || m_model.value(place.value).uses.empty())
            return add(finding);
        finding.origin = place.node;
        if (place.node)
            finding.evidence = Tr::tr("It comes from %1.").arg(nodeLabel(m_model, place.node));
        for (const Use &use : m_model.value(place.value).uses) {
            finding.node = use.node;
            add(finding);
        }
    }

    bool addLikelyCauses(Finding finding, const LogMessage &message)
    {
        const size_t before = m_reading.findings.size();
        for (const Finding &suspect : m_suspects) {
            const bool fits = message.pointsToInvalid ? suspect.verdict == Verdict::Invalid
                                                      : suspect.code == message.pointsTo;
            if (!fits)
                continue;
            finding.code = suspect.code;
            finding.node = suspect.node;
            finding.value = suspect.value;
            finding.origin = suspect.origin;
            finding.evidence = Tr::tr("Likely cause: %1").arg(suspect.fullMessage());
            add(finding);
        }
        return m_reading.findings.size() > before;
    }

    void pointAtNames(int number)
    {
        static const QRegularExpression error(
            R"(error|fail|fatal|exception|\[E\]|unsupported|not support)",
            QRegularExpression::CaseInsensitiveOption);
        static const QRegularExpression harmless(R"(\b(warn\w*|info|debug|verbose)\b|\[[WIVD]\])",
                                                 QRegularExpression::CaseInsensitiveOption);
        const QString text = m_log.line(number);
        if (!text.contains(error) || text.contains(harmless))
            return;
        for (const Place &place : m_places.mentioned(text)) {
            if (!m_markedPlaces.contains(place)) {
                add({.verdict = Verdict::Unsupported,
                     .code = Code::LogMention,
                     .message = Tr::tr(
                         "An error in the log names this. Opmend does not know the message."),
                     .node = place.node,
                     .value = place.value,
                     .evidence = "“" + text.trimmed().left(300) + "”",
                     .line = number});
            }
        }
    }

    void add(Finding finding)
    {
        finding.source = Finding::Source::Log;
        if (m_reading.toolchain)
            finding.target = m_reading.toolchain->id;
        m_markedPlaces.insert({{finding.node, finding.value}, {finding.node}});
        m_reading.findings.push_back(std::move(finding));
    }

    const LogText &m_log;
    const Model &m_model;
    const Analysis &m_analysis;
    LogPlaces m_places;
    Findings m_suspects;
    std::set<QString> m_seenTexts;
    std::set<Place> m_markedPlaces;
    LogReading m_reading;
};

} // namespace

QString LogReading::summary() const
{
    const QMap<QString, QString> failures{
        {"config", Tr::tr("%1 failed while reading its config.")},
        {"load", Tr::tr("%1 failed while loading the file.")},
        {"check", Tr::tr("%1 failed while checking the model.")},
        {"import", Tr::tr("%1 failed while importing the model.")},
        {"quantize", Tr::tr("%1 failed while quantizing.")},
        {"compile", Tr::tr("%1 failed while compiling.")},
        {"run", Tr::tr("%1 failed while running the model.")},
    };
    const QString name = toolchain ? toolchain->name : Tr::tr("An unrecognised toolchain");
    if (failures.contains(stage))
        return failures[stage].arg(name);
    if (std::ranges::count(findings, Severity::Error, &Finding::severity) > 0)
        return Tr::tr("%1 reports an error.").arg(name);
    return Tr::tr("%1 wrote this log. It holds no error that Opmend can explain or place.")
        .arg(name);
}

Findings LogReading::findingsFor(const Model &edited) const
{
    if (edited.revision() == model.revision())
        return findings;
    const auto isUntouched = [&](const Finding &finding) {
        if (finding.node
            && (!edited.contains(finding.node)
                || edited.node(finding.node).inputs != model.node(finding.node).inputs))
            return false;
        return !finding.value
               || (edited.contains(finding.value)
                   && edited.value(finding.value).producer == model.value(finding.value).producer
                   && edited.value(finding.value).initializer
                          == model.value(finding.value).initializer);
    };
    Findings remaining;
    std::ranges::copy_if(findings, std::back_inserter(remaining), isUntouched);
    for (Finding &finding : remaining) {
        if (!finding.node && finding.verdict > Verdict::Unknown) {
            finding.verdict = Verdict::Unknown;
            finding.evidence = Tr::tr("The model has been edited since; only a new run can tell "
                                      "whether this still holds.");
        }
    }
    return remaining;
}

LogReading readLog(const LogText &log, const Model &model, const Analysis &analysis,
                   const Catalog &catalog, const ProfilePtr &preferred)
{
    constexpr size_t mostLines = 2000;
    LogReading reading = LogReader(log, model, analysis).read(catalog, preferred);
    std::set<int> lines;
    for (const Finding &finding : reading.findings) {
        const int first = std::max(finding.line - logContextLines, 1);
        const int last = std::min(finding.line + logContextLines, log.lineCount());
        for (int line = first; line <= last && lines.size() < mostLines; ++line)
            lines.insert(line);
    }
    for (const int line : lines)
        reading.excerpt += log.line(line) + '\n';
    return reading;
}

} // namespace opmend
