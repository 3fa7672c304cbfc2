#pragma once

#include "commandcontroller.h"
#include "editcontroller.h"
#include "filecontroller.h"
#include "modelcontroller.h"
#include "runcontroller.h"
#include "widgets/canvas/graphview.h"

#include <QMainWindow>

class QStackedWidget;

namespace opmend {

class ConfigPanel;
class FindingsPanel;
class LogPanel;
class TensorsPanel;
class WelcomePage;

/// One tab: composes the canvas, the panels and the controllers around one Document.
class Workspace : public QMainWindow
{
    Q_OBJECT

public:
    /// `window` owns the actions, which all tabs share.
    Workspace(std::shared_ptr<const Catalog> catalog, QWidget *window);

    /// The object names and titles of the panels.
    static QList<std::pair<QString, QString>> panelTitles();

    Document *document() const { return m_document; }
    GraphView *graphView() const { return m_graphView; }
    Banner *banner() const { return m_banner; }
    FindingsPanel *findings() const { return m_findings; }
    LogPanel *log() const { return m_log; }
    ConfigPanel *config() const { return m_config; }
    FileController *files() const { return m_files; }
    EditController *edits() const { return m_edits; }
    ModelController *model() const { return m_model; }
    CommandController *commands() const { return m_commands; }
    RunController *runs() const { return m_runs; }
    QAction *action(const QString &name) const;

    void showWelcome(WelcomePage *page);
    void showPanel(const QString &name);
    void togglePanel(const QString &name);
    void showValues(ValueId id);
    void exportPicture();

    /// Whether nothing is being loaded, checked or laid out.
    bool isSettled() const;
    /// Asks about unsaved changes; false if the user backs out.
    bool mayClose();

private:
    void createToolBar();
    void createDocks();
    void connectCanvas();
    QDockWidget *addDock(const QString &name, QWidget *panel, Qt::DockWidgetArea area);
    void showDocument();

    QWidget *m_window;
    Document *m_document;
    QStackedWidget *m_pages;
    Banner *m_banner;
    GraphView *m_graphView;
    FindingsPanel *m_findings;
    LogPanel *m_log;
    ConfigPanel *m_config;
    TensorsPanel *m_tensors;
    FileController *m_files;
    CommandController *m_commands;
    EditController *m_edits;
    ModelController *m_model;
    RunController *m_runs;
    QMap<QString, QDockWidget *> m_docks;
    bool m_hasShownModel = false;
};

} // namespace opmend
