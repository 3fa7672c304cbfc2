// The drawer's buttons, what a document is busy with, a way to cancel that, and the canvas's zoom.
#pragma once

#include "core/session/session.h"

#include <QStatusBar>

class QAbstractButton;
class QDockWidget;

namespace opmend {

class Canvas;

class ActivityBar : public QStatusBar
{
    Q_OBJECT

public:
    ActivityBar(Session *session, Canvas *canvas, QWidget *parent = nullptr);

    /// Returns the button, which looks pressed while the dock shows.
    QAbstractButton *addDrawerButton(const QDockWidget *dock);

private:
    int m_buttonCount = 0;
};

} // namespace opmend
