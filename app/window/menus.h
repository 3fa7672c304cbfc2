// The menu bar, which makes every action of the window.
#pragma once

#include "actions.h"

#include <QKeySequence>
#include <QObject>

#include <functional>

class QAction;
class QMenu;

namespace opmend {

class MainWindow;
class Workspace;

/// Each action acts on the current tab.
class Menus : public QObject
{
    Q_OBJECT

public:
    explicit Menus(MainWindow *window);

    const Actions *actions() const { return &m_actions; }

    /// Enables and checks them as the current tab has it.
    void refresh();

private:
    using Handler = std::function<void(Workspace &)>;

    QAction *addAlways(QMenu *menu, const QString &id, const QString &text,
                       const QKeySequence &keys, const std::function<void()> &handler);
    /// Enabled once a model is on show.
    QAction *add(QMenu *menu, const QString &id, const QString &text, const QKeySequence &keys,
                 const Handler &handler);
    /// Runs a command of the registry, after its form or preview if it has one. The name is the ID.
    void addCommand(QMenu *menu, const QString &name, const QString &text,
                    const QKeySequence &keys = {});
    /// Its keys mean something else in a table or an editor.
    void addForCanvas(QMenu *menu, const QString &id, const QString &text, const QKeySequence &keys,
                      const Handler &handler);
    QMenu *addSubmenu(QMenu *menu, const QString &id, const QString &title);

    void createFileMenu();
    void createEditMenu();
    void createViewMenu();
    void createColourMenu(QMenu *view);
    void addDetailSwitches(QMenu *view);
    void createThemeMenu(QMenu *view);
    void createModelMenu();
    void createRunMenu();
    void createHelpMenu();

    MainWindow *m_window;
    Actions m_actions;
    QList<QAction *> m_modelActions;
};

} // namespace opmend
