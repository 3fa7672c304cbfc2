// Has Graphviz place the vertices of one band.
#pragma once

#include "layout.h"

#include <memory>
#include <vector>

namespace opmend {

/// One band as Graphviz sees it. Edges lead from earlier to later ranks.
struct DotGraph
{
    using Pin = LayoutInput::Pin;
    struct Vertex
    {
        int width = 0;
        int height = 0;
        Pin pin = Pin::Free;
    };
    struct Edge
    {
        int from = 0;
        int to = 0;
        int weight = 1;
    };

    std::vector<Vertex> vertices;
    std::vector<Edge> edges;
};

struct DotResult
{
    std::vector<int> ranks;                ///< By vertex, from the top.
    std::vector<double> centres;           ///< By vertex.
    std::vector<std::vector<double>> vias; ///< By edge: its x in each rank that it passes.
    int rankCount = 0;
};

/// Cached by structure, so that repeated layers cost one call. Thread-safe.
std::shared_ptr<const DotResult> runDot(const DotGraph &graph);

} // namespace opmend
