// Places boxes and routes the links between them.
#pragma once

#include "core/base/cancellation.h"

#include <QRectF>

#include <map>
#include <unordered_set>
#include <vector>

namespace opmend {

/// Sized boxes and the links between them. Boxes come in the order of running.
struct LayoutInput
{
    enum class Pin { Free, Top, Bottom };
    struct Box
    {
        QSizeF size;
        QSizeF caption;      ///< Room to keep free below the box.
        uint64_t key = 0;    ///< The same for this box after an edit.
        Pin pin = Pin::Free; ///< A pinned box is where a link crosses the edge of a frame.
        std::map<int, double> sockets; ///< By signal: where it must come or go, from the left.
    };
    /// A border with a title around boxes that follow each other.
    struct Frame
    {
        static constexpr double headerHeight = 28;

        int firstBox = 0;
        int endBox = 0;
        double leastWidth = 0;
    };
    struct Link
    {
        int from = 0;
        int to = 0;
        int signal = 0; ///< Links that carry the same thing share one.
    };

    std::vector<Box> boxes;
    std::vector<Link> links;
    std::vector<Frame> frames;         ///< Each comes before those inside it.
    std::vector<QSizeF> tagSizes;      ///< By signal.
    std::unordered_set<uint64_t> cuts; ///< Those of the layout before an edit, to hold it still.
};

struct Layout
{
    /// Top to bottom: straight where two points share an x, an S-curve where they do not.
    struct Route
    {
        std::vector<QPointF> points;
        QRectF bounds;
        int signal = 0;
        bool endsAtBox = false;
    };
    /// Stands in for the far end of a link, as on a circuit diagram.
    struct Tag
    {
        QRectF rect;
        int signal = 0;
        int farBox = 0;
        bool isOutgoing = false;
    };
    struct Band
    {
        QRectF bounds; ///< With the routes that come from the band above.
        int firstBox = 0;
        int endBox = 0;
        std::vector<Route> routes;
        std::vector<Tag> tags;
    };

    std::vector<QRectF> boxes;
    std::vector<QRectF> frames;
    std::vector<Band> bands; ///< Top to bottom.
    std::unordered_set<uint64_t> cuts;
    QRectF bounds;
};

/// Cuts the graph into bands, has Graphviz lay out each, and stacks them. What a frame holds is
/// laid out first, and is then one box.
Layout layOut(const LayoutInput &input, const Cancellation &cancellation = {});

} // namespace opmend
