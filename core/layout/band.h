// Lays out one band of a graph.
#pragma once

#include "dot.h"
#include "layout.h"
#include "trunks.h"

#include <map>
#include <optional>

namespace opmend {

/// One band: its boxes, with ports towards its neighbours and tags for what is further away.
class BandPlan
{
public:
    using Ports = std::map<int, QPointF>; ///< By signal.

    BandPlan(const LayoutInput &input, int firstBox, int endBox);

    void linkInside(const LayoutInput::Link &link);
    void linkFromAbove(const LayoutInput::Link &link);
    void linkToBelow(const LayoutInput::Link &link);
    void linkFromTag(const LayoutInput::Link &link);
    void linkToTag(const LayoutInput::Link &link);

    /// Appends the band, centred on x = 0 and joined to the ports of the one above. Returns its
    /// own.
    Ports place(Layout &layout, const Ports &above);

private:
    int addVertex(QSizeF size, DotGraph::Pin pin);
    int portFor(std::map<int, int> &ports, int signal, DotGraph::Pin pin);
    void thinOut();
    void addEdges();
    std::optional<double> socketOf(int vertex, int signal) const;
    void position(const DotResult &dot, double top);
    void addRoutes(const DotResult &dot, Layout::Band &band) const;
    bool isBox(int vertex) const { return vertex < m_endBox - m_firstBox; }

    const LayoutInput &m_input;
    int m_firstBox;
    int m_endBox;
    DotGraph m_graph;
    std::vector<Wire> m_wires;
    std::vector<int> m_edges; ///< By wire.
    std::map<int, int> m_entries;
    std::map<int, int> m_exits;
    std::map<int, int> m_outgoingTags;
    std::map<int, Layout::Tag> m_tags; ///< By vertex.

    std::vector<QRectF> m_rects;
    std::vector<double> m_rankTops;
    std::vector<double> m_rankBottoms;
    double m_shift = 0;
};

} // namespace opmend
