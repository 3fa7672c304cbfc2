#include "activitybar.h"

#include "widgets/canvas/canvas.h"
#include "widgets/panels/fitting.h"

#include <QAction>
#include <QDockWidget>
#include <QProgressBar>
#include <QToolButton>

namespace opmend {

ActivityBar::ActivityBar(Session *session, Canvas *canvas, QWidget *parent)
    : QStatusBar(parent)
{
    auto *message = new ElidedLabel;
    auto *activity = new ElidedLabel;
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
    zoom->setContentsMargins(0, 0, 6, 0);
    // All is permanent, so that a message cannot cover the buttons.
    message->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    message->setContentsMargins(8, 0, 0, 0);
    addPermanentWidget(message, 1);
    connect(this, &QStatusBar::messageChanged, message, &QLabel::setText);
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

QAbstractButton *ActivityBar::addDrawerButton(const QDockWidget *dock)
{
    auto *button = new QToolButton;
    button->setObjectName(dock->objectName() + "Button");
    button->setText(dock->windowTitle());
    button->setAutoRaise(true);
    button->setCheckable(true);
    button->setEnabled(false);
    button->setFocusPolicy(Qt::TabFocus);
    connect(dock->toggleViewAction(), &QAction::toggled, button, &QToolButton::setChecked);
    insertPermanentWidget(m_buttonCount++, button);
    return button;
}

} // namespace opmend
