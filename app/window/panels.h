// Every panel of a tab: where it docks, and how it is made and connected.
#pragma once

#include <QString>

#include <vector>

class QWidget;

namespace opmend {

class Workspace;

struct PanelDeclaration
{
    QString id; ///< Saved layouts hold it, so it never changes.
    QString title;
    QWidget *(*create)(Workspace &) = nullptr;
    Qt::DockWidgetArea area = Qt::BottomDockWidgetArea;
    /// At the bottom: the share of the window's height that it gets when it is first shown.
    int heightPercent = 27;
};

/// In the order of their tabs, and of View › Panels.
std::vector<PanelDeclaration> allPanels();

} // namespace opmend
