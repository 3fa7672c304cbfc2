#include "docks.h"

#include <QMainWindow>
#include <QSettings>

namespace opmend {

Docks::Docks(QMainWindow *tab, const QWidget *window)
    : m_tab(tab)
    , m_window(window)
{
    tab->setCorner(Qt::BottomRightCorner, Qt::RightDockWidgetArea);
    tab->setTabPosition(Qt::BottomDockWidgetArea, QTabWidget::North);
}

void Docks::add(const PanelDeclaration &declaration, QWidget *panel)
{
    auto *dock = new QDockWidget(declaration.title, m_tab);
    dock->setObjectName(declaration.id);
    dock->setWidget(panel);
    // The tab or the content names it, and the graph can use the room.
    dock->setTitleBarWidget(new QWidget(dock));
    m_tab->addDockWidget(declaration.area, dock);
    if (QDockWidget *first = m_firstInArea.value(declaration.area))
        m_tab->tabifyDockWidget(first, dock);
    else
        m_firstInArea[declaration.area] = dock;
    dock->hide();
    m_entries[declaration.id] = {dock, declaration.heightPercent};
}

void Docks::show(const QString &id)
{
    const auto [dock, heightPercent] = m_entries.value(id);
    setAreaVisible(dock, true);
    dock->raise();
    const int height = m_window->height() * heightPercent / 100;
    if (m_tab->dockWidgetArea(dock) == Qt::BottomDockWidgetArea && dock->height() < height)
        m_tab->resizeDocks({dock}, {height}, Qt::Vertical);
}

void Docks::toggle(const QString &id)
{
    if ((*this)[id]->visibleRegion().isEmpty())
        show(id);
    else
        setAreaVisible((*this)[id], false);
}

void Docks::restore()
{
    for (const Entry &entry : std::as_const(m_entries))
        entry.dock->show();
    if (!m_tab->restoreState(QSettings().value("docks").toByteArray()))
        m_tab->resizeDocks({m_firstInArea[Qt::BottomDockWidgetArea]},
                           {std::max(m_window->height() / 7, 100)}, Qt::Vertical);
}

void Docks::remember() const
{
    QSettings().setValue("docks", m_tab->saveState());
}

void Docks::setAreaVisible(QDockWidget *member, bool isVisible)
{
    for (const Entry &entry : std::as_const(m_entries)) {
        if (m_tab->dockWidgetArea(entry.dock) == m_tab->dockWidgetArea(member))
            entry.dock->setVisible(isVisible);
    }
}

} // namespace opmend
