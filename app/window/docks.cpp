#include "docks.h"

#include <QLayout>
#include <QMainWindow>
#include <QSettings>

namespace opmend {
namespace {

constexpr Qt::DockWidgetArea drawerArea = Qt::BottomDockWidgetArea;
constexpr int tallestDrawerPercent = 60;

} // namespace

Docks::Docks(QMainWindow *tab, const QWidget *window)
    : m_tab(tab)
    , m_window(window)
{
    tab->setCorner(Qt::BottomRightCorner, Qt::RightDockWidgetArea);
    tab->setTabPosition(Qt::AllDockWidgetAreas, QTabWidget::North);
    tab->setDocumentMode(true);
    tab->setAnimated(false);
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
    m_entries[declaration.id] = {dock, declaration.area, declaration.heightPercent};
}

void Docks::show(const QString &id)
{
    const Entry &entry = m_entries[id];
    if (entry.area != drawerArea) {
        setAreaVisible(entry.area, true);
        entry.dock->raise();
    } else if (panelInDrawer() != id) {
        closeDrawer();
        entry.dock->show();
        m_tab->resizeDocks({entry.dock}, {m_window->height() * entry.heightPercent / 100},
                           Qt::Vertical);
    }
}

void Docks::toggle(const QString &id)
{
    const Entry &entry = m_entries[id];
    if (entry.area == drawerArea ? panelInDrawer() != id : !isInSight(entry.dock))
        show(id);
    else if (entry.area == drawerArea)
        closeDrawer();
    else
        setAreaVisible(entry.area, false);
}

bool Docks::isInSight(const QWidget *widget) const
{
    // Qt keeps a dock that is behind another tab visible, and outside the window.
    return widget->isVisible()
           && m_tab->rect().intersects({widget->mapTo(m_tab, QPoint()), widget->size()});
}

void Docks::restore()
{
    for (const Entry &entry : std::as_const(m_entries))
        entry.dock->setVisible(entry.area != drawerArea);
    m_tab->layout()->activate();
    const bool isRestored = m_tab->restoreState(QSettings().value("docks").toByteArray());
    QList<QDockWidget *> sides;
    QList<int> widths;
    for (const Qt::DockWidgetArea side : {Qt::LeftDockWidgetArea, Qt::RightDockWidgetArea}) {
        const QDockWidget *dock = sides.emplace_back(m_firstInArea[side]);
        const bool hasWidth =
            isRestored && dock->width() > dock->widget()->minimumSizeHint().width();
        widths += hasWidth ? dock->width() : dock->widget()->sizeHint().width();
    }
    // A layout may lack a panel that came later, and have the drawer's panels as open tabs.
    QDockWidget *first = m_firstInArea[Qt::LeftDockWidgetArea];
    const bool showsLeft = !first->isHidden();
    for (const Entry &entry : std::as_const(m_entries)) {
        if (entry.area == Qt::LeftDockWidgetArea && entry.dock != first)
            m_tab->tabifyDockWidget(first, entry.dock);
    }
    setAreaVisible(Qt::LeftDockWidgetArea, showsLeft);
    first->raise();
    setAreaVisible(drawerArea, false);
    m_tab->resizeDocks(sides, widths, Qt::Horizontal);
}

void Docks::remember() const
{
    QSettings().setValue("docks", m_tab->saveState());
}

void Docks::setAreaVisible(Qt::DockWidgetArea area, bool isVisible)
{
    for (const Entry &entry : std::as_const(m_entries)) {
        if (entry.area == area)
            entry.dock->setVisible(isVisible);
    }
}

void Docks::closeDrawer()
{
    if (const QString id = panelInDrawer(); !id.isEmpty() && m_entries[id].dock->isVisible()) {
        const double share = double(m_entries[id].dock->height()) / m_window->height();
        m_entries[id].heightPercent = std::min(qRound(100 * share), tallestDrawerPercent);
    }
    setAreaVisible(drawerArea, false);
}

QString Docks::panelInDrawer() const
{
    for (const auto &[id, entry] : m_entries.asKeyValueRange()) {
        if (entry.area == drawerArea && !entry.dock->isHidden())
            return id;
    }
    return {};
}

} // namespace opmend
