// Keeps dialogs on the screen.
#pragma once

#include <QScreen>
#include <QWidget>

namespace opmend {

/// The window manager's frame needs room too.
inline void resizeWithinScreen(QWidget *dialog, QSize wanted)
{
    dialog->resize(wanted.boundedTo(dialog->screen()->availableSize() - QSize(32, 72)));
}

} // namespace opmend
