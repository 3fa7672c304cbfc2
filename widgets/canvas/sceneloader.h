// Holds which part of a model is on show, and lays that out for the canvas in the background.
#pragma once

#include "canvas.h"
#include "core/session/job.h"
#include "widgets/drawing/colouring.h"

#include <QFuture>

namespace opmend {

class SceneLoader : public QObject
{
    Q_OBJECT

public:
    SceneLoader(Canvas *canvas, QObject *parent);

    const DiagnosisPtr &diagnosis() const { return m_diagnosis; }
    /// What the canvas has. It lags behind all else here while `isLayingOut`.
    const ScenePtr &scene() const { return m_scene; }
    GraphId graph() const { return m_graph; }
    bool isFocused() const { return !m_focus.empty(); }
    bool isLayingOut() const { return m_layingOut.isRunning(); }
    const Colouring &colouring() const { return m_colouring; }

    void reset();
    /// These four take effect with the next `refresh` or `rebuild`.
    void setDiagnosis(const DiagnosisPtr &diagnosis);
    /// Ends the focus.
    void setGraph(GraphId graph);
    /// Only these nodes show; without any, all do.
    void setFocus(std::set<NodeId> nodes) { m_focus = std::move(nodes); }
    void setCollapsed(const std::string &scopePath, bool isCollapsed);
    bool isCollapsed(const std::string &scopePath) const;

    void setColouring(const Colouring &colouring);
    void collapseToLayers();
    void expandAll();

    /// Lays an edit's result out while it is still being checked, around its node `opened`.
    void prepare(const Model &model, const std::shared_ptr<const Analysis> &analysis,
                 NodeId opened);
    /// Paints anew, and lays out only if the model or the graph is another.
    void refresh();
    /// Lays out in any case, with the scopes around `opened` expanded.
    void rebuild(NodeId opened = {});
    /// The same for the next `refresh`, which may then use what `prepare` has made.
    void openNext(NodeId opened) { m_opening = opened; }
    /// Once, when the next picture is on the canvas. It replaces an earlier wish.
    void whenShown(std::function<void()> then) { m_whenShown = std::move(then); }

signals:
    void shown();
    void failed(const opmend::Error &error);

private:
    struct Prepared
    {
        uint64_t revision = 0;
        QFuture<ScenePtr> scene;
    };

    SceneRequest nextRequest();
    void present(const Picture &picture);

    Canvas *m_canvas;
    DiagnosisPtr m_diagnosis;
    ScenePtr m_scene;
    Colouring m_colouring;
    GraphId m_graph;
    std::map<GraphId, std::set<std::string>> m_collapsed;
    bool m_startsExpanded = false;
    std::set<NodeId> m_focus;
    bool m_isSceneStale = false;
    NodeId m_opening;
    std::optional<Prepared> m_prepared;
    std::function<void()> m_whenShown;
    Job m_layingOut;
};

} // namespace opmend
