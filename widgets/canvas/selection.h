// What is selected on the canvas, and how that outlasts an edit.
#pragma once

#include "sceneloader.h"

namespace opmend {

class Selection : public QObject
{
    Q_OBJECT

public:
    Selection(Canvas *canvas, const SceneLoader *loader, QObject *parent);

    /// Empty where several nodes are selected.
    const Place &place() const { return m_canvas->emphasis().selection; }
    std::vector<NodeId> nodes() const;
    /// The selected tensor, or the selected node's result.
    ValueId value() const;
    /// The innermost scope of the scene that holds all selected nodes.
    int scope() const;

    void select(Place place);
    void selectNodes(std::set<NodeId> nodes);
    void selectAll();
    void selectBox(int box);
    void addBoxes(const std::vector<int> &boxes);
    void toggleBox(int box);

    /// Keeps what the loader's model still has. A node that was replaced hands the selection to
    /// whatever now computes its result.
    void carryOver(const Model &former);

signals:
    void changed(opmend::Place place);

private:
    void emphasise(Emphasis emphasis);

    Canvas *m_canvas;
    const SceneLoader *m_loader;
};

} // namespace opmend
