#include "logplaces.h"

#include <QRegularExpression>

#include <set>

namespace opmend {
namespace {

QString unquoted(const QString &text)
{
    static const QRegularExpression edges(R"(^[\s'"`(\[<{]+|[\s'"`)\]>}.,:;!]+$)");
    return QString(text).remove(edges);
}

} // namespace

LogPlaces::LogPlaces(const Model &model)
    : m_model(model)
    , m_names(model)
{}

QString LogPlaces::nameIn(const QRegularExpressionMatch &match)
{
    for (const char *group : {"node", "tensor", "name", "names", "dim", "ops", "op"}) {
        if (!match.captured(group).isEmpty())
            return match.captured(group);
    }
    return {};
}

std::vector<Place> LogPlaces::named(const QRegularExpressionMatch &match,
                                    const Findings &suspects) const
{
    std::vector<Place> places;
    const auto tryGroup = [&](const char *group, const auto &lookup) {
        for (const QString &name : {match.captured(group), unquoted(match.captured(group))}) {
            if (places.empty() && !name.isEmpty())
                places = std::invoke(lookup, this, name);
        }
    };
    tryGroup("node", &LogPlaces::byNode);
    tryGroup("tensor", &LogPlaces::byTensor);
    tryGroup("name", &LogPlaces::byName);
    tryGroup("dim", &LogPlaces::byDimension);
    for (const QString &name : match.captured("names").split(',', Qt::SkipEmptyParts))
        std::ranges::copy(byName(unquoted(name)), std::back_inserter(places));
    // OpenVINO appends the opset, as in "Det-11".
    for (const QString &op : match.captured("ops").split(',', Qt::SkipEmptyParts))
        std::ranges::copy(byOperator(unquoted(op).section('-', 0, 0), suspects),
                          std::back_inserter(places));
    // A node's name that the model lacks says more than its operator does.
    if (places.empty() && nameIn(match) == match.captured("op"))
        places = byOperator(unquoted(match.captured("op")), suspects);
    return places;
}

std::vector<Place> LogPlaces::mentioned(const QString &line) const
{
    static const QRegularExpression word(
        R"((['"`])(?<quoted>[^'"`]+)\1|(?<cue>(?i:node|tensor|name|layer|op)[\s:=]+)?(?<bare>[^\s'"`,;=()\[\]]+))");
    static const QRegularExpression ordinary(R"(^([\d.:-]+|[a-zA-Z]+)$)");
    std::set<Place> places;
    for (const QRegularExpressionMatch &match : word.globalMatch(line)) {
        const QString bare = unquoted(match.captured("bare"));
        // "input" or "12" in a sentence is a word, even if a tensor has that name.
        if (!match.hasCaptured("cue") && bare.contains(ordinary))
            continue;
        const QString name = bare.isEmpty() ? match.captured("quoted") : bare;
        for (const Place &place : byName(name))
            places.insert(place);
    }
    return {places.begin(), places.end()};
}

std::vector<Place> LogPlaces::byNode(const QString &name) const
{
    std::vector<Place> places;
    for (const NodeId id : m_names.nodes(name))
        places.push_back({id});
    // Tools call a nameless node after its output, bare or with a prefix such as "node_of_".
    for (qsizetype start = 0; places.empty() && start >= 0 && start < name.size();) {
        for (const ValueId id : m_names.values(name.mid(start))) {
            const NodeId producer = m_model.value(id).producer;
            if (producer && (start == 0 || m_model.node(producer).name.empty()))
                places.push_back({producer});
        }
        const qsizetype separator = name.indexOf('_', start);
        start = separator < 0 ? -1 : separator + 1;
    }
    return places;
}

std::vector<Place> LogPlaces::byTensor(const QString &name) const
{
    std::vector<Place> places;
    for (const ValueId id : m_names.values(name))
        places.push_back({m_model.value(id).producer, id});
    return places;
}

std::vector<Place> LogPlaces::byName(const QString &name) const
{
    return m_names.nodes(name).empty() ? byTensor(name) : byNode(name);
}

std::vector<Place> LogPlaces::byOperator(const QString &op, const Findings &suspects) const
{
    const std::vector<NodeId> all = m_names.nodesOfOperator(op);
    std::set<Place> places;
    for (const Finding &finding : suspects) {
        if (finding.severity() == Severity::Error && std::ranges::binary_search(all, finding.node))
            places.insert({finding.node});
    }
    if (places.empty())
        std::ranges::transform(all, std::inserter(places, places.end()),
                               [](NodeId id) { return Place{id}; });
    return {places.begin(), places.end()};
}

std::vector<Place> LogPlaces::byDimension(const QString &name) const
{
    std::vector<Place> places;
    for (const Declaration &input : m_model.graph(m_model.mainGraph()).inputs) {
        if (input.type.shape
            && std::ranges::count(*input.type.shape, Dim::symbol(name.toStdString())) > 0)
            places.push_back({{}, input.value});
    }
    return places;
}

} // namespace opmend
