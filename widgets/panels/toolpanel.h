// The layout that the panels with a toolbar share.
#pragma once

#include <QWidget>

class QLabel;
class QToolBar;

namespace opmend {

/// Lays a panel out as a row of tools, with a line of text beside them, above its content.
QLabel *arrangeUnderTools(QWidget *panel, QToolBar *tools, QWidget *content);

} // namespace opmend
