// One tab: composes the canvas, the panels and the controllers around one Session.
#pragma once

#include "accuracycontroller.h"
#include "actions.h"
#include "commandcontroller.h"
#include "devicecontroller.h"
#include "docks.h"
#include "editcontroller.h"
#include "filecontroller.h"
#include "modelcontroller.h"
#include "runcontroller.h"
#include "toolchaincontroller.h"
#include "widgets/canvas/graphview.h"

#include <QMainWindow>

class QStackedWidget;

namespace opmend {

class WelcomePage;

class Workspace : public QMainWindow
{
    Q_OBJECT

public:
    /// All tabs share the actions.
    Workspace(std::shared_ptr<const Catalog> catalog, const Actions *actions, QWidget *window);

    Session *session() const { return m_session; }
    GraphView *graphView() const { return m_graphView; }
    Banner *banner() const { return m_banner; }
    FileController *files() const { return m_files; }
    EditController *edits() const { return m_edits; }
    ModelController *model() const { return m_model; }
    CommandController *commands() const { return m_commands; }
    DeviceController *device() const { return m_device; }
    RunController *runs() const { return m_runs; }
    AccuracyController *accuracy() const { return m_accuracy; }
    ToolchainController *toolchain() const { return m_toolchain; }
    QAction *action(const QString &id) const { return (*m_actions)[id]; }
    template<typename Panel>
    Panel *panel() const
    {
        return m_docks.panel<Panel>();
    }

    void showWelcome(WelcomePage *page);
    void showPanel(const QString &id);
    void togglePanel(const QString &id);
    void showValues(ValueId id);
    void exportPicture();

    /// Whether nothing is being loaded, checked or laid out.
    bool isSettled() const;
    /// Asks if something was typed and not applied; false if the user backs out.
    bool mayIgnoreDrafts();
    /// Asks about unsaved changes; false if the user backs out.
    bool mayClose();

protected:
    void showEvent(QShowEvent *event) override;

private:
    void arrangePanels();
    void chooseLeftPanel();
    void keepingFocusInSight(const std::function<void()> &change);
    void createDocks();
    void connectCanvas();
    void showDocument();

    const Actions *m_actions;
    Session *m_session;
    QStackedWidget *m_pages;
    Banner *m_banner;
    GraphView *m_graphView;
    FileController *m_files;
    CommandController *m_commands;
    EditController *m_edits;
    ModelController *m_model;
    DeviceController *m_device;
    RunController *m_runs;
    AccuracyController *m_accuracy;
    ToolchainController *m_toolchain;
    Docks m_docks;
    bool m_hasShownModel = false;
    bool m_isArranged = false;
    std::optional<bool> m_isJudged;
};

} // namespace opmend
