// Finds what is off the screen, crushed or cut off in a window.
#pragma once

#include <QStringList>

class QWidget;

namespace opmend {

/// One line for each fault, which names the widget.
QStringList misfitsIn(QWidget *window);

} // namespace opmend
