#include "scene.h"

#include "core/model/queries.h"

#include <cmath>

namespace opmend {
namespace {

bool passesNear(const Layout::Route &route, QPointF point, double tolerance)
{
    for (size_t i = 1; i < route.points.size(); ++i) {
        const QPointF from = route.points[i - 1];
        const QPointF to = route.points[i];
        if (point.y() < from.y() || point.y() > to.y())
            continue;
        // The cubic that the painter draws, sampled finely enough for the mouse.
        const int steps = 8 + int((to - from).manhattanLength() / tolerance);
        for (int step = 0; step <= steps; ++step) {
            const double t = double(step) / steps;
            const QPointF share(t * t * (3 - 2 * t), t * (1.5 - 1.5 * t + t * t));
            const QPointF on(std::lerp(from.x(), to.x(), share.x()),
                             std::lerp(from.y(), to.y(), share.y()));
            if ((on - point).manhattanLength() <= 1.5 * tolerance)
                return true;
        }
    }
    return false;
}

GraphId graphHolding(const Model &model, const Place &place)
{
    const bool isConstantNode = place.node && model.node(place.node).is("Constant");
    const ValueId id = isConstantNode ? model.node(place.node).output(0) : place.value;
    if (place.node && (!isConstantNode || !id))
        return model.node(place.node).graph;
    const Value &value = model.value(id);
    const bool isRow = (value.initializer || isConstantNode) && !value.uses.empty();
    return isRow ? model.node(value.uses.front().node).graph : value.graph;
}

} // namespace

int Scene::boxOf(const Place &place) const
{
    const int box = nodeBoxes.at(place.node);
    return box >= 0 ? box : valueBoxes.at(place.value);
}

std::span<const Layout::Band> Scene::bandsIn(const QRectF &area) const
{
    const auto first =
        std::ranges::lower_bound(layout.bands, area.top(), {},
                                 [](const Layout::Band &band) { return band.bounds.bottom(); });
    return {first,
            std::ranges::upper_bound(first, layout.bands.end(), area.bottom(), {},
                                     [](const Layout::Band &band) { return band.bounds.top(); })};
}

QRectF Scene::rowRect(int box, size_t row) const
{
    const QRectF &rect = layout.boxes[box];
    return {rect.left(), rect.top() + headerHeight + 2 + double(row) * rowHeight, rect.width(),
            rowHeight};
}

Scene::Hit Scene::hitTest(QPointF point, double tolerance) const
{
    Hit hit;
    const auto isOnChevron = [&](const QRectF &rect) {
        return point.x() < rect.left() + padding + glyphWidth
               && point.y() < rect.top() + headerHeight;
    };
    for (int frame = 0; frame < std::ssize(frames); ++frame) {
        const QRectF &rect = layout.frames[frame];
        if (rect.contains(point) && point.y() < rect.top() + headerHeight)
            return {.frame = frame, .isOnChevron = isOnChevron(rect)};
    }
    for (const Layout::Band &band : bandsIn({point, point})) {
        for (int box = band.firstBox; box < band.endBox; ++box) {
            if (!layout.boxes[box].contains(point))
                continue;
            for (size_t row = 0; row < boxes[box].rows.size(); ++row) {
                if (rowRect(box, row).contains(point))
                    return {box, &boxes[box].rows[row]};
            }
            return {.box = box,
                    .isOnChevron =
                        boxes[box].kind == Box::Kind::Group && isOnChevron(layout.boxes[box])};
        }
        for (const Layout::Tag &tag : band.tags) {
            if (tag.rect.contains(point))
                return {.tag = &tag, .edge = wires[tag.signal].value};
        }
        for (const Layout::Route &route : band.routes) {
            if (route.bounds.contains(point) && passesNear(route, point, tolerance))
                hit.edge = wires[route.signal].value;
        }
    }
    return hit;
}

std::vector<int> Scene::boxesIn(const QRectF &area) const
{
    std::vector<int> found;
    for (const Layout::Band &band : bandsIn(area)) {
        for (int box = band.firstBox; box < band.endBox; ++box) {
            if (layout.boxes[box].intersects(area))
                found.push_back(box);
        }
    }
    return found;
}

QRectF Scene::extentIn(const QRectF &area) const
{
    QRectF extent;
    for (const int box : boxesIn(area))
        extent |= layout.boxes[box];
    return extent;
}

int Scene::neighbour(int box, Qt::ArrowType direction) const
{
    const QRectF &rect = layout.boxes[box];
    std::vector<int> choices;
    if (direction == Qt::LeftArrow || direction == Qt::RightArrow) {
        choices = boxesIn({layout.bounds.left(), rect.top(), layout.bounds.width(), rect.height()});
        std::erase_if(choices, [&](int other) {
            return other == box
                   || (layout.boxes[other].x() < rect.x()) != (direction == Qt::LeftArrow);
        });
    } else {
        for (const LayoutInput::Link &link : links) {
            if (direction == Qt::DownArrow && link.from == box)
                choices.push_back(link.to);
            else if (direction != Qt::DownArrow && link.to == box)
                choices.push_back(link.from);
        }
    }
    const auto nearest = std::ranges::min_element(choices, {}, [&](int other) {
        return (layout.boxes[other].center() - rect.center()).manhattanLength();
    });
    return nearest == choices.end() ? -1 : *nearest;
}

int Scene::startBox() const
{
    for (const Declaration &input : model.graph(graph).inputs) {
        const int box = valueBoxes.at(input.value);
        if (box >= 0 && boxes[box].kind == Box::Kind::Input && model.value(input.value).isUsed())
            return box;
    }
    return boxes.empty() ? -1 : 0;
}

int Scene::nearestBox(QPointF point) const
{
    const auto nearest = std::ranges::min_element(layout.boxes, {}, [&](const QRectF &rect) {
        return (rect.center() - point).manhattanLength();
    });
    return nearest == layout.boxes.end() ? -1 : int(nearest - layout.boxes.begin());
}

std::set<NodeId> shapeArithmetic(const Model &model, const Analysis &analysis)
{
    const auto isInner = [&](ValueId id) {
        return !id
               || (analysis.constness(id) != Constness::Data && model.value(id).outputOf.empty());
    };
    std::set<NodeId> nodes;
    for (const NodeId id : model.allNodes()) {
        if (const Node &node = model.node(id);
            node.output(0) && !node.is("Constant") && std::ranges::all_of(node.outputs, isInner))
            nodes.insert(id);
    }
    return nodes;
}

NodeId nodeShowing(const Model &model, const Place &place)
{
    if (place.node && !model.node(place.node).is("Constant"))
        return place.node;
    const ValueId id = place.node ? model.node(place.node).output(0) : place.value;
    if (heldTensor(model, id) && !model.value(id).uses.empty())
        return model.value(id).uses.front().node;
    return id ? model.value(id).producer : place.node;
}

GraphId graphShowing(const Model &model, const Place &place)
{
    const GraphId graph = graphHolding(model, place);
    const NodeId owner = model.graph(graph).owner;
    return owner && showsItsBranches(model, model.node(owner)) ? model.node(owner).graph : graph;
}

} // namespace opmend
