#include "logaccount.h"

#include "loglimits.h"

namespace opmend {
namespace {

class Accountant
{
public:
    Accountant(const LogIncident &incident, const LogProse &prose, const LogPlaces &places)
        : m_incident(incident)
        , m_lead(incident.lead())
        , m_prose(prose)
        , m_places(places)
        , m_account{.message = m_lead.message,
                    .groups = m_lead.groups,
                    .finding = {.verdict = m_lead.verdict,
                                .code = Code::LogError,
                                .origin = incident.origin,
                                .source = Finding::Source::Log,
                                .line = m_lead.line},
                    .places = incident.places,
                    .isWrapper = m_lead.isWrapper,
                    .isMereComplaint = m_lead.isMereComplaint}
    {}

    LogAccount result() &&
    {
        if (m_lead.message)
            adopt(*m_lead.message);
        const QString reason = reasonGiven();
        if (m_lead.verdict >= Verdict::Unsupported || !m_lead.message) {
            if (m_lead.groups.value("reason").isEmpty())
                m_account.quote = reason;
            else if (m_prose.words(m_lead.line).endsWith(':')
                     || m_prose.words(m_lead.line + 1).startsWith('>'))
                m_account.quote = m_prose.continuation(m_lead.line).join(' ');
            if (!m_lead.isSpecific())
                guessKind(reason);
        }
        if (m_account.blamesModel()) {
            locate(reason);
            readDemands(reason);
        }
        return std::move(m_account);
    }

private:
    static void explain(Finding &finding, const Ruling &ruling, const LogGroups &groups)
    {
        finding.code = ruling.code;
        finding.message = withGroups(ruling.why, groups);
        finding.citation = ruling.citation;
        finding.ruling = ruling.place;
    }

    void adopt(const Ruling &ruling) { explain(m_account.finding, ruling, m_lead.groups); }

    void readDemands(const QString &reason)
    {
        if (m_lead.verdict < Verdict::Unsupported)
            return;
        const QString own = m_lead.groups.value("reason");
        const QString words = own.isEmpty() ? reason : own;
        const FindingCode &code = m_account.finding.code;
        if (code.isAmong({Code::OpsetUnsupported, Code::IrUnsupported}))
            m_account.limit =
                statedVersionLimit(words, code == Code::IrUnsupported ? "ir" : "opset");
        else if (code == Code::RankUnsupported && !m_lead.isSpecific())
            m_account.limit = statedRankLimit(words);
        else if (code == Code::TypeUnsupported && !m_lead.isSpecific())
            m_account.limit = statedTypeLimit(words);
        if (!m_account.attribute.isEmpty() && callsMissing(words, m_account.attribute))
            m_account.omittedAttribute = m_account.attribute;
        for (const LogStatement &statement : m_incident.statements)
            readRefusal(statement);
    }

    void readRefusal(const LogStatement &statement)
    {
        QString words = m_prose.words(statement.line);
        if (words.endsWith(':'))
            words += ' ' + m_prose.continuation(statement.line).join(' ');
        const Ruling *ruling = statement.message;
        if (!statement.isSpecific())
            ruling = m_prose.hintIn(words);
        if (!ruling || ruling->code != Code::OperatorUnsupported)
            return;
        const QString named = statement.groups.value("ops") + ' ' + statement.groups.value("op");
        OperatorRefusal refusal{
            {.verdict = statement.verdict, .source = Finding::Source::Log, .line = statement.line},
            words,
            listedOperators(statement.isSpecific() ? named : words)};
        explain(refusal.finding, *ruling, statement.groups);
        m_account.refusals.push_back(std::move(refusal));
    }

    /// The first and the last of the lines that say why: a fault, and what came of it.
    std::vector<int> reasonLines() const
    {
        if (m_lead.isSpecific() || (m_lead.message && m_lead.givesReason()))
            return {m_lead.line};
        if (m_lead.message && m_prose.words(m_lead.line).endsWith(':')
            && !m_prose.continuation(m_lead.line).isEmpty())
            return {m_lead.line};
        std::vector<int> failures;
        std::vector<int> complaints;
        for (const LogStatement &statement : m_incident.statements) {
            if (statement.givesReason())
                (statement.isMereComplaint ? complaints : failures).push_back(statement.line);
        }
        if (failures.empty())
            return {complaints.empty() ? m_lead.line : complaints.front()};
        return {failures.front(), failures.back()};
    }

    QString reasonGiven() const
    {
        QStringList texts;
        for (const int line : reasonLines()) {
            texts += m_prose.words(line);
            if (!m_lead.isSpecific() || texts.last().endsWith(':'))
                texts += m_prose.continuation(line);
        }
        texts.removeDuplicates();
        return texts.join(' ').trimmed();
    }

    void guessKind(const QString &reason)
    {
        const LogHint *hint = m_prose.hintIn(reason);
        if (hint && m_lead.message && !m_lead.isWrapper)
            m_account.finding.code = hint->code;
        else if (hint)
            adopt(*hint);
    }

    void locate(const QString &reason)
    {
        for (const LogStatement &statement : m_incident.statements) {
            if (m_account.ops.isEmpty() || &statement == &m_lead)
                m_account.ops = statement.ops.isEmpty() ? m_account.ops : statement.ops;
            if (m_account.missingName.isEmpty() && lacksItsName(statement))
                m_account.missingName = LogPlaces::nameIn(statement.groups);
        }
        if (const QString name = m_lead.groups.value("attribute"); !name.isEmpty())
            m_account.attribute = m_places.attributeCalled(name);
        if (m_lead.isSpecific() || (m_lead.message && m_lead.verdict < Verdict::Unsupported))
            return;
        if (m_account.attribute.isEmpty())
            m_account.attribute = m_places.mentionedAttribute(reason);
        m_account.missesAttribute = m_prose.speaksOfAbsence(reason);
        if (m_account.places.empty() && m_account.missingName.isEmpty())
            lookAround(reason);
    }

    bool lacksItsName(const LogStatement &statement) const
    {
        const QString name = LogPlaces::nameIn(statement.groups);
        if (name.isEmpty() || !m_incident.places.empty())
            return false;
        if (name == statement.groups.value("attribute"))
            return m_places.attributeCalled(name).isEmpty();
        const bool isOperator =
            name == statement.groups.value("op") || name == statement.groups.value("ops");
        return !isOperator || statement.ops.isEmpty();
    }

    /// A line that names nothing may stand beside a dump of its node, or end a traceback.
    void lookAround(const QString &reason)
    {
        m_account.places = m_places.mentioned(reason);
        for (const int line : m_prose.neighbours(m_lead.line)) {
            if (m_account.places.empty())
                m_account.places = m_places.introduced(m_prose.words(line));
        }
        if (m_account.ops.isEmpty() && !m_lead.isWrapper)
            m_account.ops = m_places.mentionedOperators(reason);
        const QString function = m_prose.raisingFunction(reasonLines().front());
        if (m_account.ops.isEmpty())
            m_account.ops = m_places.operatorsOfFunction(function);
        if (m_account.attribute.isEmpty() && m_account.missesAttribute)
            m_account.attribute = m_places.attributeOfFunction(function);
    }

    const LogIncident &m_incident;
    const LogStatement &m_lead;
    const LogProse &m_prose;
    const LogPlaces &m_places;
    LogAccount m_account;
};

} // namespace

bool LogAccount::blamesModel() const
{
    return !finding.code.isAmong({Code::InstallationBroken, Code::CallerError, Code::ConfigError});
}

LogAccount accountOf(const LogIncident &incident, const LogProse &prose, const LogPlaces &places)
{
    return Accountant(incident, prose, places).result();
}

} // namespace opmend
