// Shows, hides and sizes the docks that hold a tab's panels.
#pragma once

#include "panels.h"

#include <QDockWidget>
#include <QMap>

class QMainWindow;

namespace opmend {

/// The panels at a side are tabs of each other. Those at the bottom share a drawer, which holds one
/// at a time or is closed.
class Docks
{
public:
    /// Sizes are shares of `window`, since a tab that is not shown yet has none.
    Docks(QMainWindow *tab, const QWidget *window);

    /// Hidden at first.
    void add(const PanelDeclaration &declaration, QWidget *panel);

    QDockWidget *operator[](const QString &id) const { return m_entries.value(id).dock; }

    template<typename Panel>
    Panel *panel() const
    {
        for (const Entry &entry : m_entries) {
            if (auto *found = dynamic_cast<Panel *>(entry.dock->widget()))
                return found;
        }
        return nullptr;
    }

    void show(const QString &id);
    /// Hides its whole area if it can be seen, and else shows it.
    void toggle(const QString &id);
    /// For a widget of the tab.
    bool isInSight(const QWidget *widget) const;
    /// As the last tab that closed has left them.
    void restore();
    void remember() const;

private:
    struct Entry
    {
        QDockWidget *dock = nullptr;
        Qt::DockWidgetArea area = Qt::NoDockWidgetArea;
        int heightPercent = 0; ///< At first the declared one, and then as the user has left it.
    };

    void setAreaVisible(Qt::DockWidgetArea area, bool isVisible);
    void closeDrawer();
    QString panelInDrawer() const;

    QMainWindow *m_tab;
    const QWidget *m_window;
    QMap<QString, Entry> m_entries;
    QMap<Qt::DockWidgetArea, QDockWidget *> m_firstInArea;
};

} // namespace opmend
