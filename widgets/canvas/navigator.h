// Goes to places, scopes and subgraphs, and remembers the way back.
#pragma once

#include "core/view/focus.h"
#include "selection.h"

namespace opmend {

class Navigator : public QObject
{
    Q_OBJECT

public:
    Navigator(Canvas *canvas, SceneLoader *loader, Selection *selection, QObject *parent);

    void reset();

    /// Selects and centres, entering its graph and expanding its scopes if need be.
    void reveal(Place place);
    void revealScope(int scope);
    /// Highlights the path from a value back to what keeps it from being constant.
    void showCauseOf(ValueId value);

    void enter(GraphId graph);
    void leave();
    /// Leaves one graph after the other until it is in this one.
    void leaveTo(GraphId graph);
    void goBack() { travel(m_behind, m_ahead); }
    void goForward() { travel(m_ahead, m_behind); }

    void toggleScope(int scope);
    /// The innermost scope around the selection that is still expanded.
    void collapseAroundSelection();
    /// Without a focus, all nodes show again.
    void setFocus(std::optional<Focus> focus);

private:
    struct Stop
    {
        GraphId graph;
        Place place;
        QPointF centre;
        double zoom = 1;
    };

    const Model &model() const { return m_loader->diagnosis()->model; }
    const Scene &scene() const { return *m_loader->scene(); }
    Stop here() const;
    void rememberStop();
    void travel(std::vector<Stop> &from, std::vector<Stop> &to);
    void show(Place place);

    Canvas *m_canvas;
    SceneLoader *m_loader;
    Selection *m_selection;
    NodeId m_caller; ///< Through which the current function was entered.
    std::vector<Stop> m_behind;
    std::vector<Stop> m_ahead;
};

} // namespace opmend
