#include "activitybar.h"

#include "widgets/canvas/canvas.h"

#include <QLabel>
#include <QProgressBar>
#include <QToolButton>

namespace opmend {

ActivityBar::ActivityBar(Session *session, Canvas *canvas, QWidget *parent)
    : QStatusBar(parent)
{
    auto *activity = new QLabel;
    auto *progress = new QProgressBar;
    auto *cancel = new QToolButton;
    auto *zoom = new QLabel;
    auto *poll = new QTimer(this);
    setSizeGripEnabled(false);
    progress->setAccessibleName(tr("Progress"));
    progress->setTextVisible(false);
    progress->setFixedSize(120, 12);
    cancel->setObjectName("cancel");
    cancel->setText(tr("Cancel"));
    cancel->setAutoRaise(true);
    cancel->setFixedHeight(fontMetrics().height() + 4);
    zoom->setMinimumHeight(cancel->height());
    for (QWidget *widget : std::initializer_list<QWidget *>{activity, progress, cancel, zoom})
        addPermanentWidget(widget);

    const auto refresh = [=] {
        const bool isBusy = session->isBusy();
        activity->setText(session->activity());
        progress->setRange(0, session->progress() ? 1000 : 0);
        progress->setValue(int(1000 * session->progress().value_or(0)));
        progress->setVisible(isBusy);
        cancel->setVisible(isBusy);
        if (isBusy)
            poll->start(100);
    };
    refresh();
    poll->setSingleShot(true);
    connect(poll, &QTimer::timeout, this, refresh);
    connect(session, &Session::activityChanged, this, refresh);
    connect(cancel, &QToolButton::clicked, session, &Session::cancel);
    connect(canvas, &Canvas::viewChanged, zoom,
            [=] { zoom->setText(tr("%L1%").arg(canvas->zoom() * 100, 0, 'g', 3)); });
}

} // namespace opmend
