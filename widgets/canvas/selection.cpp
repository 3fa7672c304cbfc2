#include "selection.h"

namespace opmend {

Selection::Selection(Canvas *canvas, const SceneLoader *loader, QObject *parent)
    : QObject(parent)
    , m_canvas(canvas)
    , m_loader(loader)
{}

std::vector<NodeId> Selection::nodes() const
{
    return {m_canvas->emphasis().nodes.begin(), m_canvas->emphasis().nodes.end()};
}

ValueId Selection::value() const
{
    if (place().value || !place().node)
        return place().value;
    return m_loader->diagnosis()->model.node(place().node).output(0);
}

int Selection::scope() const
{
    const std::set<NodeId> &selected = m_canvas->emphasis().nodes;
    const Scopes &scopes = *m_loader->scene()->scopes;
    int common = selected.empty() ? 0 : scopes.innermost(*selected.begin());
    for (const NodeId id : selected) {
        while (!scopes.holds(common, scopes.innermost(id)))
            common = scopes[common].parent;
    }
    return common;
}

void Selection::select(Place place)
{
    emphasise({place, place.node ? std::set{place.node} : std::set<NodeId>()});
}

void Selection::selectNodes(std::set<NodeId> nodes)
{
    const Place only{nodes.size() == 1 ? *nodes.begin() : NodeId()};
    emphasise({only, std::move(nodes)});
}

void Selection::selectAll()
{
    if (!m_loader->scene())
        return;
    std::set<NodeId> all;
    for (const Scene::Box &box : m_loader->scene()->boxes)
        all.insert(box.nodes().begin(), box.nodes().end());
    selectNodes(all);
}

void Selection::selectBox(int box)
{
    const Scene::Box &chosen = m_loader->scene()->boxes[box];
    if (chosen.kind == Scene::Box::Kind::Group)
        selectNodes({chosen.members.begin(), chosen.members.end()});
    else
        select(chosen.place);
}

void Selection::addBoxes(const std::vector<int> &boxes)
{
    std::set<NodeId> selected = m_canvas->emphasis().nodes;
    for (const int box : boxes)
        std::ranges::copy(m_loader->scene()->boxes[box].nodes(),
                          std::inserter(selected, selected.end()));
    selectNodes(selected);
}

void Selection::toggleBox(int box)
{
    std::set<NodeId> selected = m_canvas->emphasis().nodes;
    for (const NodeId id : m_loader->scene()->boxes[box].nodes()) {
        if (!selected.insert(id).second)
            selected.erase(id);
    }
    selectNodes(selected);
}

void Selection::carryOver(const Model &former)
{
    const Model &model = m_loader->diagnosis()->model;
    std::set<NodeId> remaining = m_canvas->emphasis().nodes;
    std::erase_if(remaining, [&](NodeId id) { return !model.contains(id); });
    if (remaining.size() > 1)
        return selectNodes(remaining);

    NodeId node = place().node;
    if (node && !model.contains(node)) {
        const ValueId result = former.node(node).output(0);
        node = model.contains(result) ? model.value(result).producer : NodeId();
    }
    select({node, model.contains(place().value) ? place().value : ValueId()});
}

void Selection::emphasise(Emphasis emphasis)
{
    // The picture can be a step behind the model.
    const DiagnosisPtr &diagnosis = m_loader->diagnosis();
    const auto isGone = [&](auto id) { return id && diagnosis && !diagnosis->model.contains(id); };
    std::erase_if(emphasis.nodes, isGone);
    if (isGone(emphasis.selection.node) || isGone(emphasis.selection.value))
        emphasis.selection = {};
    m_canvas->setEmphasis(std::move(emphasis));
    emit changed(place());
}

} // namespace opmend
