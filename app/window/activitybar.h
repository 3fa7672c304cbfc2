// What a document is busy with, its progress, a way to cancel it, and the canvas's zoom.
#pragma once

#include "core/session/session.h"

#include <QStatusBar>

namespace opmend {

class Canvas;

class ActivityBar : public QStatusBar
{
    Q_OBJECT

public:
    ActivityBar(Session *session, Canvas *canvas, QWidget *parent = nullptr);
};

} // namespace opmend
