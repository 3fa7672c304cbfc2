#include "logincidents.h"

#include "core/model/queries.h"

#include <QSet>

#include <utility>

namespace opmend {
namespace {

bool blamesInstallation(const LogStatement &statement)
{
    return statement.message && statement.message->code == Code::InstallationBroken;
}

/// A node's dump can lie between the line that names it and the reason.
constexpr int longestNodeDump = 100;

class IncidentGrouping
{
public:
    explicit IncidentGrouping(const Model &model)
        : m_model(model)
    {}

    void add(LogStatement statement)
    {
        const bool isError = statement.verdict >= Verdict::Unsupported;
        const size_t home = isError ? homeOf(statement) : m_incidents.size();
        if (home == m_incidents.size())
            m_incidents.emplace_back();
        LogIncident &incident = m_incidents[home];
        if (incident.places.empty())
            incident.places = statement.places;
        if (isError) {
            m_latest = home;
            for (const Place &place : incident.places)
                m_byPlace[keyOf(place)] = home;
        }
        if (blamesInstallation(statement))
            m_installation = home;
        // What repeats itself without end says nothing new.
        if (incident.statements.size() < (statement.isSpecific() ? 100U : 50U))
            incident.statements.push_back(std::move(statement));
    }

    std::vector<LogIncident> result() &&
    {
        std::erase_if(m_incidents, [](const LogIncident &each) { return each.statements.empty(); });
        return std::move(m_incidents);
    }

    /// A parser stops at one node, and gives as its reason a fault of a node before it.
    bool addAsReasonFromUpstream(const LogStatement &statement)
    {
        if (!m_latest || statement.places.size() != 1 || !statement.givesReason()
            || statement.verdict < Verdict::Unsupported)
            return false;
        LogIncident &stop = m_incidents[*m_latest];
        const NodeId origin = statement.places[0].node;
        if (stop.hasReason() || stop.places.size() != 1 || !isNear(stop, statement)
            || !isUpstream(origin, stop.places[0].node))
            return false;
        if (const auto own = m_byPlace.find({origin});
            own != m_byPlace.end() && own->second != *m_latest)
            std::ranges::move(std::exchange(m_incidents[own->second], {}).statements,
                              std::back_inserter(stop.statements));
        stop.origin = origin;
        stop.statements.push_back(statement);
        m_byPlace[{origin}] = *m_latest;
        return true;
    }

private:
    static Place keyOf(const Place &place) { return place.node ? Place{place.node} : place; }

    bool isUpstream(NodeId origin, NodeId node) const
    {
        return origin && node && origin != node
               && ancestorsOf(m_model, valuesRead(m_model, node)).contains(origin);
    }

    size_t homeOf(const LogStatement &statement) const
    {
        if (blamesInstallation(statement))
            return m_installation.value_or(m_incidents.size());
        for (const Place &place : statement.places) {
            const auto known = m_byPlace.find(keyOf(place));
            if (known != m_byPlace.end() && !m_incidents[known->second].statements.empty()
                && !contradicts(m_incidents[known->second], statement))
                return known->second;
        }
        return m_latest && continues(m_incidents[*m_latest], statement) ? *m_latest
                                                                        : m_incidents.size();
    }

    static bool isNear(const LogIncident &incident, const LogStatement &statement)
    {
        const bool awaitsReason = !incident.places.empty() && !incident.hasReason();
        return statement.line - incident.statements.back().line
               <= (awaitsReason ? longestNodeDump : logContextLines);
    }

    static bool contradicts(const LogIncident &incident, const LogStatement &statement)
    {
        const LogStatement &lead = incident.lead();
        return lead.isSpecific() && statement.isSpecific()
               && lead.message->code != statement.message->code
               && statement.line != incident.statements.back().line;
    }

    bool continues(const LogIncident &incident, const LogStatement &statement) const
    {
        const LogStatement &lead = incident.lead();
        if (blamesInstallation(lead))
            return !statement.isSpecific() && statement.places.empty();
        if (statement.line == incident.statements.back().line)
            return true;
        if (!isNear(incident, statement) || namesOtherOperator(incident, statement))
            return false;
        if (!statement.places.empty())
            return incident.places.empty() && !(lead.isSpecific() && statement.givesReason());
        return !statement.isSpecific() || !lead.message || !incident.hasReason();
    }

    bool namesOtherOperator(const LogIncident &incident, const LogStatement &statement) const
    {
        const auto operatorsOf = [&](const std::vector<Place> &places, QStringList ops) {
            for (const Place &place : places)
                ops += place.node ? display(m_model.node(place.node).op) : QString();
            ops.removeAll(QString());
            return QSet(ops.begin(), ops.end());
        };
        // The reason for a node may speak of any operator.
        if (!incident.places.empty() && !incident.hasReason())
            return false;
        const QSet<QString> known = operatorsOf(incident.places, incident.lead().ops);
        const QSet<QString> named = operatorsOf(statement.places, statement.ops);
        return !known.isEmpty() && !named.isEmpty() && !known.intersects(named);
    }

    const Model &m_model;
    std::vector<LogIncident> m_incidents;
    std::map<Place, size_t> m_byPlace;
    std::optional<size_t> m_latest;
    std::optional<size_t> m_installation;
};

} // namespace

const LogStatement &LogIncident::lead() const
{
    return *std::ranges::max_element(statements, {}, [](const LogStatement &each) {
        const bool isPlaced = !each.places.empty() || !each.ops.isEmpty();
        const bool isPrecise =
            each.isSpecific() && (!each.message->require.isEmpty() || each.message->pointsTo);
        return std::tuple(each.isSpecific(), isPrecise, !each.isWrapper, isPlaced,
                          each.message != nullptr, each.givesReason(), !each.isMereComplaint);
    });
}

bool LogIncident::hasReason() const
{
    return std::ranges::any_of(statements, &LogStatement::givesReason);
}

std::vector<LogIncident> incidentsOf(std::vector<LogStatement> statements, const Model &model)
{
    IncidentGrouping grouping(model);
    for (LogStatement &statement : statements) {
        if (!grouping.addAsReasonFromUpstream(statement))
            grouping.add(std::move(statement));
    }
    return std::move(grouping).result();
}

} // namespace opmend
