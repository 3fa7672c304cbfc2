#pragma once

#include "canvas.h"
#include "core/session/job.h"
#include "core/view/focus.h"
#include "widgets/drawing/colouring.h"

namespace opmend {

class Breadcrumbs;
class EditGestures;
class FindBar;

/// The canvas with breadcrumbs and find. It owns the selection and what is shown of the model, and
/// lays that out in the background.
class GraphView : public QWidget
{
    Q_OBJECT

public:
    explicit GraphView(QWidget *parent = nullptr);

    Canvas *canvas() const { return m_canvas; }
    const DiagnosisPtr &diagnosis() const { return m_diagnosis; }
    const ScenePtr &scene() const { return m_scene; }
    GraphId graph() const { return m_graph; }
    bool isLayingOut() const { return m_layingOut.isRunning(); }

    /// Empty where several nodes are selected.
    const Place &selection() const { return m_canvas->emphasis().selection; }
    std::vector<NodeId> selectedNodes() const;
    /// The selected tensor, or the selected node's result.
    ValueId selectedValue() const;

    /// The next diagnosis is of another model.
    void reset();
    void setDiagnosis(const DiagnosisPtr &diagnosis);
    const Colouring &colouring() const { return m_colouring; }
    void setColouring(const Colouring &colouring);

    void select(Place place);
    void selectNodes(std::set<NodeId> nodes);
    void selectAll();
    /// Lays an edit's result out while it is being checked, and selects `added` once that is done.
    void expect(const Model &model, const std::shared_ptr<const Analysis> &analysis,
                const std::vector<NodeId> &added);
    /// Selects and centres, entering its graph and expanding its scopes if need be.
    void reveal(Place place);
    void revealScope(int scope);
    /// Highlights the path from a value back to what keeps it from being constant.
    void showCauseOf(ValueId value);
    void startFinding();

    void enter(GraphId graph);
    void leave();
    /// Back with -1, and forward with 1.
    void travel(int direction);
    void toggleScope(int scope);
    /// The innermost scope around the selection that is still expanded.
    void collapseAroundSelection();
    void collapseToLayers();
    void expandAll();
    /// Without a focus, all nodes show again.
    void setNodeFocus(std::optional<Focus> focus);

signals:
    void selectionChanged(opmend::Place place);
    void pictureChanged();
    void editRequested();
    /// `target` is null on the empty canvas.
    void connectionDropped(opmend::ValueId source, const opmend::Scene::Box *target,
                           QPoint globalPosition);

protected:
    void changeEvent(QEvent *event) override;

private:
    struct Stop
    {
        GraphId graph;
        Place place;
        QPointF centre;
        double zoom = 1;
    };

    void connectGestures();
    void emphasise(Emphasis emphasis);
    void selectBox(int box);
    void activate(int box);
    void show(Place place);
    void rememberStop();
    int selectedScope() const;
    void layOut(bool isStale = false, NodeId opened = {});
    void present(const Picture &picture);

    Canvas *m_canvas;
    Breadcrumbs *m_breadcrumbs;
    FindBar *m_findBar;
    DiagnosisPtr m_diagnosis;
    ScenePtr m_scene;
    Colouring m_colouring;

    GraphId m_graph;
    NodeId m_caller; ///< Through which the current function was entered.
    std::map<GraphId, std::set<std::string>> m_collapsed;
    bool m_startsExpanded = false;
    std::set<NodeId> m_focus;
    bool m_isSceneStale = false;
    NodeId m_opening;

    std::vector<NodeId> m_awaited;
    std::optional<std::pair<uint64_t, QFuture<ScenePtr>>> m_expected; ///< By revision.
    std::function<void()> m_onPresented;
    std::array<std::vector<Stop>, 2> m_stops; ///< Behind and ahead.
    Job m_layingOut;
};

} // namespace opmend
