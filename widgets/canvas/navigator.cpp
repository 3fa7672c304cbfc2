#include "navigator.h"

namespace opmend {

Navigator::Navigator(Canvas *canvas, SceneLoader *loader, Selection *selection, QObject *parent)
    : QObject(parent)
    , m_canvas(canvas)
    , m_loader(loader)
    , m_selection(selection)
{}

void Navigator::reset()
{
    m_caller = {};
    m_behind.clear();
    m_ahead.clear();
}

void Navigator::reveal(Place place)
{
    if (!m_loader->diagnosis() || (place.node && !model().contains(place.node))
        || (place.value && !model().contains(place.value)))
        return;
    if (place && place != m_selection->place())
        rememberStop();
    show(place);
}

void Navigator::show(Place place)
{
    m_selection->select(place);
    if (!place)
        return;
    if (m_loader->scene() && scene().hidden.contains(nodeShowing(model(), place))) {
        Detail detail = m_loader->detail();
        detail.hidesClutter = false;
        m_loader->setDetail(detail);
    }
    const bool hasScene = m_loader->scene() && scene().graph == m_loader->graph();
    const int box = hasScene ? scene().boxOf(place) : -1;
    const bool isHidden = box < 0 || scene().boxes[box].kind == Scene::Box::Kind::Group;
    if (!isHidden && !m_loader->isLayingOut())
        return m_canvas->centreOn(box);

    if (box < 0)
        m_loader->setGraph(graphShowing(model(), place));
    m_loader->whenShown([this, place] {
        if (const int shown = scene().boxOf(place); shown >= 0)
            m_canvas->centreOn(shown);
    });
    m_loader->rebuild(nodeShowing(model(), place));
}

void Navigator::revealScope(int scope)
{
    rememberStop();
    const Scopes &scopes = *scene().scopes;
    const std::vector<NodeId> nodes = scopes.nodesIn(scope);
    m_selection->selectNodes({nodes.begin(), nodes.end()});
    m_loader->setFocus({});
    m_loader->folding().expandDownTo(scopes, scopes[scope].parent);
    m_loader->whenShown([this, nodes, scope] {
        const auto frame = std::ranges::find(scene().frames, scope, &Scene::Frame::scope);
        const auto first = std::ranges::find_if(nodes, [this](NodeId id) {
            return scene().boxOf({id}) >= 0 && !scene().model.node(id).is("Constant");
        });
        if (frame != scene().frames.end())
            m_canvas->showFrame(int(frame - scene().frames.begin()));
        else if (first != nodes.end())
            m_canvas->centreOn(scene().boxOf({*first}));
    });
    m_loader->rebuild();
}

void Navigator::showCauseOf(ValueId value)
{
    const std::vector<ValueId> path = m_loader->diagnosis()->analysis->pathToCause(value);
    Emphasis emphasis = m_canvas->emphasis();
    emphasis.path = {path.begin(), path.end()};
    m_canvas->setEmphasis(emphasis);
    if (!m_loader->scene())
        return;

    constexpr double margin = 40;
    constexpr double smallestZoom = 0.25;
    QRectF covered;
    for (const ValueId step : path) {
        if (const int box = scene().valueBoxes.at(step); box >= 0)
            covered |= scene().layout.boxes[box].adjusted(-margin, -margin, margin, margin);
    }
    if (covered.isEmpty())
        return;
    const double zoom = std::min(m_canvas->viewport()->width() / covered.width(),
                                 m_canvas->viewport()->height() / covered.height());
    if (zoom >= smallestZoom)
        m_canvas->setView(covered.center(), std::min(zoom, 1.0));
}

void Navigator::enter(GraphId graph)
{
    if (!m_loader->diagnosis() || !model().contains(graph))
        return;
    rememberStop();
    if (model().graph(graph).function)
        m_caller = m_selection->place().node;
    m_loader->setGraph(graph);
    m_selection->select({});
    m_loader->rebuild();
}

void Navigator::leave()
{
    const GraphId graph = m_loader->graph();
    if (!m_loader->diagnosis() || graph == model().mainGraph())
        return;
    const NodeId owner = model().graph(graph).owner;
    const NodeId caller = owner ? owner : std::exchange(m_caller, {});
    if (model().contains(caller) && model().node(caller).graph != graph)
        reveal({caller});
    else
        enter(model().mainGraph());
}

void Navigator::leaveTo(GraphId graph)
{
    while (m_loader->graph() != graph && m_loader->graph() != model().mainGraph())
        leave();
}

Navigator::Stop Navigator::here() const
{
    return {m_loader->graph(), m_selection->place(), m_canvas->centre(), m_canvas->zoom()};
}

void Navigator::rememberStop()
{
    if (m_loader->scene() && !m_loader->isLayingOut())
        m_behind.push_back(here());
    m_ahead.clear();
}

void Navigator::travel(std::vector<Stop> &from, std::vector<Stop> &to)
{
    if (from.empty())
        return;
    const Stop stop = from.back();
    from.pop_back();
    to.push_back(here());

    const ValueId value = model().contains(stop.place.value) ? stop.place.value : ValueId();
    if (stop.place.node ? model().contains(stop.place.node) : bool(value))
        return show({stop.place.node, value});
    m_loader->setGraph(model().contains(stop.graph) ? stop.graph : m_loader->graph());
    m_selection->select({});
    m_loader->whenShown([this, stop] { m_canvas->setView(stop.centre, stop.zoom); });
    m_loader->rebuild();
}

void Navigator::toggleScope(int scope)
{
    const Scopes &scopes = *scene().scopes;
    Folding &folding = m_loader->folding();
    const bool wasCollapsed = folding.isCollapsed(scopes[scope]);
    folding.toggle(scopes, scope);
    revealScope(scope);
    if (wasCollapsed)
        m_selection->select({});
}

void Navigator::collapseAroundSelection()
{
    if (!m_loader->scene())
        return;
    const Scopes &scopes = *scene().scopes;
    int scope = m_selection->scope();
    while (scope > 0 && (scene().folding.isCollapsed(scopes[scope]) || scopes[scope].operators < 2))
        scope = scopes[scope].parent;
    if (scope > 0)
        toggleScope(scope);
}

void Navigator::setFocus(std::optional<Focus> focus)
{
    if (!m_loader->diagnosis())
        return;
    m_loader->setFocus(focus ? nodesInFocus(model(), m_canvas->emphasis().nodes,
                                            m_selection->place().value, *focus)
                             : std::set<NodeId>());
    m_loader->whenShown([this] {
        if (const int box = scene().boxOf(m_selection->place()); box >= 0)
            m_canvas->centreOn(box);
        else
            m_canvas->showStart(-1);
    });
    m_loader->rebuild(m_selection->place().node);
}

} // namespace opmend
