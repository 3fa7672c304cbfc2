// Places boxes and routes the links between them.
#pragma once

#include "core/base/cancellation.h"

#include <QRectF>

#include <unordered_set>
#include <vector>

namespace opmend {

/// Sized boxes and the links between them. Boxes come in the order of running.
struct LayoutInput
{
    struct Box
    {
        QSizeF size;
        QSizeF caption;   ///< Room to keep free below the box.
        uint64_t key = 0; ///< The same for this box after an edit.
    };
    struct Link
    {
        int from = 0;
        int to = 0;
        int signal = 0; ///< Links that carry the same thing share one.
    };

    std::vector<Box> boxes;
    std::vector<Link> links;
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
    std::vector<Band> bands; ///< Top to bottom.
    std::unordered_set<uint64_t> cuts;
    QRectF bounds;
};

/// Cuts the graph into bands, has Graphviz lay out each, and stacks them.
Layout layOut(const LayoutInput &input, const Cancellation &cancellation = {});

} // namespace opmend
