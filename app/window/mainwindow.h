// The menus, and a tab for each open model.
#pragma once

#include "workspace.h"

class QTabWidget;

namespace opmend {

class Menus;

class MergeZone;

class MainWindow : public QMainWindow
{
    Q_OBJECT

public:
    explicit MainWindow(std::shared_ptr<const Catalog> catalog);

    Workspace *workspace() const;
    Session *session() const { return workspace()->session(); }
    GraphView *graphView() const { return workspace()->graphView(); }

    /// In the current tab while that is empty, and else in a new one.
    void open(const QString &path);
    void chooseAndOpen();
    void openExample(const QString &id);
    void openLog(const QString &path);
    void openConfig(const QString &path);
    /// Offers the edits that a crash has left behind, if there are any.
    void offerRecovery();

    void closeTab(int index);
    void closeCurrentTab();
    void stepTab(int direction);

    /// Whether nothing is being loaded, checked or laid out in any tab.
    bool isSettled() const;

protected:
    void closeEvent(QCloseEvent *event) override;
    void dragEnterEvent(QDragEnterEvent *event) override;
    void dragMoveEvent(QDragMoveEvent *event) override;
    void dragLeaveEvent(QDragLeaveEvent *event) override;
    void dropEvent(QDropEvent *event) override;

private:
    Workspace *createWorkspace();
    void addWelcomeTab();
    Session *vacantSession();
    Workspace *workspaceAt(int index) const;
    void refresh();

    std::shared_ptr<const Catalog> m_catalog;
    Menus *m_menus;
    Banner *m_recoveryOffer;
    QTabWidget *m_tabs;
    MergeZone *m_mergeZone;
};

} // namespace opmend
