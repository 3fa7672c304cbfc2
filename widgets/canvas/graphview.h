// The canvas with breadcrumbs and find. It passes the user's gestures on to its three parts.
#pragma once

#include "navigator.h"

class QToolBar;

namespace opmend {

class Breadcrumbs;
class FindBar;

class GraphView : public QWidget
{
    Q_OBJECT

public:
    explicit GraphView(QWidget *parent = nullptr);

    Canvas *canvas() const { return m_canvas; }
    SceneLoader *loader() const { return m_loader; }
    Selection *selection() const { return m_selection; }
    Navigator *navigator() const { return m_navigator; }

    const DiagnosisPtr &diagnosis() const { return m_loader->diagnosis(); }
    const ScenePtr &scene() const { return m_loader->scene(); }
    /// That of the selection, which may be a branch that shows as a frame.
    GraphId graph() const;
    /// Beside the find bar.
    void addTools(const QList<QAction *> &actions);

    /// The next diagnosis is of another model.
    void reset();
    void setDiagnosis(const DiagnosisPtr &diagnosis);
    /// Lays an edit's result out while it is being checked, and selects `added` once that is done.
    void expect(const Model &model, const std::shared_ptr<const Analysis> &analysis,
                const std::vector<NodeId> &added);
    void startFinding();

signals:
    void editRequested();
    /// `target` is null on the empty canvas.
    void connectionDropped(opmend::ValueId source, const opmend::Scene::Box *target,
                           QPoint globalPosition);

protected:
    void resizeEvent(QResizeEvent *event) override;
    void changeEvent(QEvent *event) override;

private:
    void connectGestures();
    void activate(int box);
    void bringIntoView(int box);
    void showBreadcrumbs();

    Canvas *m_canvas;
    Breadcrumbs *m_breadcrumbs;
    QToolBar *m_tools;
    FindBar *m_findBar;
    SceneLoader *m_loader;
    Selection *m_selection;
    Navigator *m_navigator;
    std::vector<NodeId> m_awaited;
};

} // namespace opmend
