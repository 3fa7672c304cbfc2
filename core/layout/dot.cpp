#include "dot.h"

#include <QByteArray>
#include <QCache>

#include <graphviz/gvc.h>

#include <algorithm>
#include <mutex>
#include <set>

extern "C" gvplugin_library_t
    gvplugin_dot_layout_LTX_library; // NOLINT(readability-identifier-naming)

namespace opmend {
namespace {

/// With its plugin built in, Graphviz reads no config and no fonts.
GVC_t *graphvizContext()
{
    static const std::array<lt_symlist_t, 2> plugins{
        {{"gvplugin_dot_layout_LTX_library", &gvplugin_dot_layout_LTX_library}, {}}};
    static GVC_t *const context = [] {
        agseterr(AGMAX);
        return gvContextPlugins(plugins.data(), 0);
    }();
    return context;
}

/// Holds only numbers, so no name from a model reaches Graphviz.
QByteArray dotSource(const DotGraph &graph)
{
    const auto inches = [](int points) { return QByteArray::number(points / 72.0, 'f', 3); };
    QByteArray text = "digraph{nodesep=0.3;ranksep=0.4;splines=polyline;nslimit=40;node[shape=box,"
                      "fixedsize=true,label=\"\"];edge[arrowhead=none];";
    QByteArray top = "{rank=source;";
    QByteArray bottom = "{rank=sink;";
    for (size_t i = 0; i < graph.vertices.size(); ++i) {
        const DotGraph::Vertex &vertex = graph.vertices[i];
        const QByteArray name = QByteArray::number(qulonglong(i));
        text += name + "[width=" + inches(vertex.width) + ",height=" + inches(vertex.height) + "];";
        if (vertex.pin == DotGraph::Pin::Top)
            top += name + ';';
        else if (vertex.pin == DotGraph::Pin::Bottom)
            bottom += name + ';';
    }
    for (const DotGraph::Edge &edge : graph.edges)
        text += QByteArray::number(edge.from) + "->" + QByteArray::number(edge.to)
                + "[weight=" + QByteArray::number(edge.weight) + "];";
    return text + top + '}' + bottom + "}}";
}

/// Where a polyline is at height `y`; `fallback` if Graphviz gave up on routing it.
double crossingAt(Agedge_t *edge, double y, double fallback)
{
    if (!edge || !ED_spl(edge) || ED_spl(edge)->size < 1)
        return fallback;
    const bezier &line = ED_spl(edge)->list[0];
    for (size_t i = 0; i + 3 < size_t(line.size); i += 3) {
        const pointf &a = line.list[i];
        const pointf &b = line.list[i + 3];
        if (a.y != b.y && (a.y - y) * (b.y - y) <= 0)
            return a.x + (b.x - a.x) * (y - a.y) / (b.y - a.y);
    }
    return fallback;
}

DotResult readResult(Agraph_t *laidOut, const DotGraph &graph)
{
    std::vector<Agnode_t *> nodes;
    std::set<double, std::greater<>> heights;
    for (size_t i = 0; i < graph.vertices.size(); ++i) {
        nodes.push_back(agnode(laidOut, QByteArray::number(qulonglong(i)).data(), 0));
        heights.insert(ND_coord(nodes.back()).y);
    }
    const std::vector<double> levels(heights.begin(), heights.end());
    DotResult result{.rankCount = int(levels.size())};
    for (Agnode_t *node : nodes) {
        result.ranks.push_back(int(std::ranges::find(levels, ND_coord(node).y) - levels.begin()));
        result.centres.push_back(ND_coord(node).x);
    }
    for (const DotGraph::Edge &edge : graph.edges) {
        Agedge_t *routed = agedge(laidOut, nodes[edge.from], nodes[edge.to], nullptr, 0);
        std::vector<double> &via = result.vias.emplace_back();
        for (int rank = result.ranks[edge.from] + 1; rank < result.ranks[edge.to]; ++rank)
            via.push_back(crossingAt(routed, levels[rank], result.centres[edge.to]));
    }
    return result;
}

/// One vertex below the other: ugly, but never wrong.
DotResult column(const DotGraph &graph)
{
    DotResult result{.centres = std::vector<double>(graph.vertices.size()),
                     .vias = std::vector<std::vector<double>>(graph.edges.size())};
    while (result.ranks.size() < graph.vertices.size())
        result.ranks.push_back(result.rankCount++);
    return result;
}

} // namespace

std::shared_ptr<const DotResult> runDot(const DotGraph &graph)
{
    // Graphviz keeps global state.
    static std::mutex mutex;
    static QCache<QByteArray, std::shared_ptr<const DotResult>> cache(4096);
    const QByteArray source = dotSource(graph);
    const std::scoped_lock lock(mutex);
    if (const auto *known = cache.object(source))
        return *known;

    GVC_t *context = graphvizContext();
    const std::unique_ptr<Agraph_t, decltype(&agclose)> parsed(agmemread(source.constData()),
                                                               agclose);
    const bool isLaidOut = parsed && gvLayout(context, parsed.get(), "dot") == 0;
    auto result = std::make_shared<const DotResult>(isLaidOut ? readResult(parsed.get(), graph)
                                                              : column(graph));
    if (isLaidOut)
        gvFreeLayout(context, parsed.get());
    cache.insert(source, new std::shared_ptr(result));
    return result;
}

} // namespace opmend
