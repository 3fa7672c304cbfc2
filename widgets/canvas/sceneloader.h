// Holds which part of a model is on show, and lays that out for the canvas in the background.
#pragma once

#include "canvas.h"
#include "core/causes/cause.h"
#include "core/session/job.h"
#include "widgets/drawing/colouring.h"

#include <QFuture>

namespace opmend {

/// How much a scene shows.
struct Detail
{
    bool showsNames = false;
    bool stacksRepeats = true;
    bool hidesClutter = false; ///< Shape arithmetic, and what the target folds.
};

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
    const Detail &detail() const { return m_detail; }

    void reset();
    /// Mutes the consequences, and shows the first cause if the user has not moved yet.
    void setExplanation(const ExplanationPtr &explanation);
    /// These four take effect with the next `refresh` or `rebuild`.
    void setDiagnosis(const DiagnosisPtr &diagnosis);
    /// Ends the focus.
    void setGraph(GraphId graph);
    /// Only these nodes show; without any, all do.
    void setFocus(std::set<NodeId> nodes) { m_focus = std::move(nodes); }
    /// Of the graph that the scene shows.
    Folding &folding() { return m_foldings[m_scene->graph]; }

    void setColouring(const Colouring &colouring);
    void setDetail(const Detail &detail);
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
    void detailChanged();
    void failed(const opmend::Error &error);

private:
    struct Prepared
    {
        uint64_t revision = 0;
        QFuture<ScenePtr> scene;
    };

    SceneRequest requestFor(const Folding *folding, NodeId opened) const;
    SceneRequest nextRequest();
    void showStart();
    void present(const Picture &picture);

    Canvas *m_canvas;
    DiagnosisPtr m_diagnosis;
    ScenePtr m_scene;
    Colouring m_colouring;
    GraphId m_graph;
    Detail m_detail;
    std::set<NodeId> m_muted;
    Place m_start;
    std::optional<std::pair<QPointF, double>> m_startingView; ///< Until the causes are known.
    bool m_isExplained = false;
    std::map<GraphId, Folding> m_foldings;
    bool m_startsExpanded = false;
    std::set<NodeId> m_focus;
    bool m_isSceneStale = false;
    NodeId m_opening;
    std::optional<Prepared> m_prepared;
    std::function<void()> m_whenShown;
    Job m_layingOut;
};

} // namespace opmend
