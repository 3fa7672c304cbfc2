#include "band.h"

#include <algorithm>
#include <cmath>

namespace opmend {
namespace {

constexpr double rankGap = 20;

void finish(Layout::Route route, Layout::Band &band)
{
    const auto [left, right] = std::ranges::minmax(route.points, {}, &QPointF::x);
    route.bounds = QRectF(QPointF(left.x() - 4, route.points.front().y()),
                          QPointF(right.x() + 4, route.points.back().y() + 1));
    band.bounds |= route.bounds;
    band.routes.push_back(std::move(route));
}

} // namespace

BandPlan::BandPlan(const LayoutInput &input, int firstBox, int endBox)
    : m_input(input)
    , m_firstBox(firstBox)
    , m_endBox(endBox)
{
    for (int i = firstBox; i < endBox; ++i) {
        const LayoutInput::Box &box = input.boxes[i];
        addVertex({std::max(box.size.width(), box.caption.width()),
                   box.size.height() + box.caption.height()},
                  box.pin);
    }
}

void BandPlan::linkInside(const LayoutInput::Link &link)
{
    m_wires.push_back({link.from - m_firstBox, link.to - m_firstBox, link.signal, 2});
}

void BandPlan::linkFromAbove(const LayoutInput::Link &link)
{
    m_wires.push_back(
        {portFor(m_entries, link.signal, DotGraph::Pin::Top), link.to - m_firstBox, link.signal});
}

void BandPlan::linkToBelow(const LayoutInput::Link &link)
{
    if (!m_exits.contains(link.signal))
        m_wires.push_back({link.from - m_firstBox,
                           portFor(m_exits, link.signal, DotGraph::Pin::Bottom), link.signal});
}

void BandPlan::linkFromTag(const LayoutInput::Link &link)
{
    const int tag = addVertex(m_input.tagSizes[link.signal], DotGraph::Pin::Free);
    m_tags[tag] = {.signal = link.signal, .farBox = link.from};
    m_wires.push_back({tag, link.to - m_firstBox, link.signal});
}

void BandPlan::linkToTag(const LayoutInput::Link &link)
{
    if (m_outgoingTags.contains(link.signal))
        return;
    const int tag = m_outgoingTags[link.signal] =
        addVertex(m_input.tagSizes[link.signal], DotGraph::Pin::Free);
    m_tags[tag] = {.signal = link.signal, .farBox = link.to, .isOutgoing = true};
    m_wires.push_back({link.from - m_firstBox, tag, link.signal});
}

int BandPlan::addVertex(QSizeF size, DotGraph::Pin pin)
{
    m_graph.vertices.push_back({int(std::ceil(size.width())), int(std::ceil(size.height())), pin});
    return int(m_graph.vertices.size()) - 1;
}

int BandPlan::portFor(std::map<int, int> &ports, int signal, DotGraph::Pin pin)
{
    const auto found = ports.find(signal);
    return found != ports.end() ? found->second : ports[signal] = addVertex({2, 2}, pin);
}

/// Graphviz's time grows steeply with the ranks that edges pass, so they share trunks, and the
/// longest become tags if that is not enough.
void BandPlan::thinOut()
{
    const auto isInside = [this](const Wire &wire) { return isBox(wire.from) && isBox(wire.to); };
    for (const Wire &wire : takeCostliest(m_wires, m_graph.vertices.size(), isInside)) {
        const LayoutInput::Link link{wire.from + m_firstBox, wire.to + m_firstBox, wire.signal};
        linkToTag(link);
        linkFromTag(link);
    }
    bundleIntoTrunks(m_wires, m_graph.vertices.size(),
                     [this] { return addVertex({0, 0}, DotGraph::Pin::Free); });
}

/// The two inputs of Mul(x, x) are one edge to Graphviz, and two wires to us.
void BandPlan::addEdges()
{
    std::map<std::pair<int, int>, int> known;
    for (const Wire &wire : m_wires) {
        const auto [entry, isNew] =
            known.try_emplace({wire.from, wire.to}, int(m_graph.edges.size()));
        if (isNew)
            m_graph.edges.push_back({wire.from, wire.to, wire.weight});
        m_edges.push_back(entry->second);
    }
}

std::optional<double> BandPlan::socketOf(int vertex, int signal) const
{
    if (!isBox(vertex))
        return std::nullopt;
    const std::map<int, double> &sockets = m_input.boxes[m_firstBox + vertex].sockets;
    const auto found = sockets.find(signal);
    return found == sockets.end() ? std::nullopt
                                  : std::optional(m_rects[vertex].left() + found->second);
}

BandPlan::Ports BandPlan::place(Layout &layout, const Ports &above)
{
    thinOut();
    addEdges();
    const std::shared_ptr<const DotResult> dot = runDot(m_graph);
    position(*dot, layout.bands.empty() ? 0 : layout.bands.back().bounds.bottom() + 2 * rankGap);

    Layout::Band band{.firstBox = m_firstBox, .endBox = m_endBox};
    for (int vertex = 0; vertex < std::ssize(m_rects); ++vertex) {
        const QRectF &rect = m_rects[vertex];
        const double halfWidth = m_graph.vertices[vertex].width / 2.0;
        band.bounds |= QRectF(rect.center().x() - halfWidth, rect.top(), 2 * halfWidth,
                              m_graph.vertices[vertex].height);
        if (isBox(vertex))
            layout.boxes.push_back(rect);
    }
    for (const auto &[vertex, tag] : m_tags)
        band.tags.emplace_back(tag).rect = m_rects[vertex];
    addRoutes(*dot, band);
    for (const auto &[signal, vertex] : m_entries)
        finish({{above.at(signal), {m_rects[vertex].center().x(), m_rects[vertex].bottom()}},
                {},
                signal},
               band);
    layout.bands.push_back(std::move(band));

    Ports exits;
    for (const auto &[signal, vertex] : m_exits)
        exits[signal] = {m_rects[vertex].center().x(), m_rects[vertex].top()};
    return exits;
}

/// Graphviz gives ranks and x. Boxes hang from the top of their rank, and a gap grows with the
/// distance that edges travel sideways in it.
void BandPlan::position(const DotResult &dot, double top)
{
    std::vector<double> heights(dot.rankCount);
    std::vector<double> reaches(dot.rankCount);
    for (size_t i = 0; i < m_graph.vertices.size(); ++i)
        heights[dot.ranks[i]] = std::max<double>(heights[dot.ranks[i]], m_graph.vertices[i].height);
    for (size_t i = 0; i < m_graph.edges.size(); ++i) {
        std::vector<double> stops = dot.vias[i];
        stops.push_back(dot.centres[m_graph.edges[i].to]);
        double x = dot.centres[m_graph.edges[i].from];
        for (size_t step = 0; step < stops.size(); ++step) {
            double &reach = reaches[dot.ranks[m_graph.edges[i].from] + step];
            reach = std::max(reach, std::abs(x - stops[step]));
            x = stops[step];
        }
    }
    for (int rank = 0; rank < dot.rankCount; ++rank) {
        m_rankTops.push_back(top);
        m_rankBottoms.push_back(top + heights[rank]);
        top += heights[rank] + rankGap + std::round(std::min(reaches[rank] / 16, 50.0));
    }
    const auto [left, right] = std::ranges::minmax(dot.centres);
    m_shift = -std::round((left + right) / 2);
    for (int i = 0; i < std::ssize(m_graph.vertices); ++i) {
        const QSizeF size = isBox(i)
                                ? m_input.boxes[m_firstBox + i].size
                                : QSizeF(m_graph.vertices[i].width, m_graph.vertices[i].height);
        m_rects.emplace_back(QPointF(std::round(dot.centres[i] + m_shift - size.width() / 2),
                                     m_rankTops[dot.ranks[i]]),
                             size);
    }
}

void BandPlan::addRoutes(const DotResult &dot, Layout::Band &band) const
{
    std::map<int, std::vector<Layout::Route>> arrivals;
    for (size_t i = 0; i < m_wires.size(); ++i) {
        const Wire &wire = m_wires[i];
        const QRectF &source = m_rects[wire.from];
        const double start = socketOf(wire.from, wire.signal).value_or(source.center().x());
        int rank = dot.ranks[wire.from];
        std::vector<QPointF> points{{start, source.bottom()}, {start, m_rankBottoms[rank]}};
        for (const double via : dot.vias[m_edges[i]]) {
            // Graphviz leaves more room beside an edge than this, and a straight line reads better.
            const double x =
                std::abs(via + m_shift - points.back().x()) < 8 ? points.back().x() : via + m_shift;
            ++rank;
            if (x != points.back().x())
                points.insert(points.end(), {{x, m_rankTops[rank]}, {}});
            points.back() = {x, m_rankBottoms[rank]};
        }
        if (const std::optional<double> socket = socketOf(wire.to, wire.signal)) {
            points.emplace_back(*socket, m_rects[wire.to].top());
            finish({std::move(points), {}, wire.signal}, band);
        } else {
            const bool endsAtBox =
                isBox(wire.to) && m_graph.vertices[wire.to].pin == DotGraph::Pin::Free;
            arrivals[wire.to].push_back({std::move(points), {}, wire.signal, endsAtBox});
        }
    }
    for (auto &[vertex, routes] : arrivals) {
        std::ranges::stable_sort(
            routes, {}, [](const Layout::Route &route) { return route.points.back().x(); });
        const QRectF &target = m_rects[vertex];
        const auto count = double(routes.size());
        const double spacing = std::min(28.0, target.width() * 0.8 / count);
        double x = target.center().x() - spacing * (count - 1) / 2;
        for (Layout::Route &route : routes) {
            route.points.emplace_back(x, target.top());
            x += spacing;
            finish(std::move(route), band);
        }
    }
}

} // namespace opmend
