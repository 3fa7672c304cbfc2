#include "misfits.h"

#include "widgets/panels/fitting.h"
#include "widgets/panels/richtext.h"

#include <QAbstractSpinBox>
#include <QApplication>
#include <QComboBox>
#include <QHeaderView>
#include <QLineEdit>
#include <QScreen>
#include <QScrollArea>
#include <QScrollBar>
#include <QTabBar>

namespace opmend {
namespace {

QString describeWidget(const QWidget *widget)
{
    return QString("%1 “%2” in %3, %4×%5")
        .arg(widget->metaObject()->className(),
             (widget->objectName() + widget->property("text").toString()).left(50),
             widget->parentWidget() ? widget->parentWidget()->metaObject()->className() : "")
        .arg(widget->width())
        .arg(widget->height());
}

bool isPartOfControl(const QWidget *widget)
{
    const QWidget *parent = widget->parentWidget();
    return qobject_cast<const QComboBox *>(parent) || qobject_cast<const QLineEdit *>(parent)
           || qobject_cast<const QAbstractSpinBox *>(parent)
           || qobject_cast<const QTabBar *>(parent);
}

bool sticksOut(const QWidget *widget)
{
    const QWidget *parent = widget->parentWidget();
    const auto *area = qobject_cast<const QScrollArea *>(parent->parentWidget());
    if (area && area->widget() == widget)
        return widget->width() > parent->width() && !area->horizontalScrollBar()->isVisible();
    return !widget->size().isEmpty() && !parent->rect().contains(widget->geometry());
}

/// Qt keeps the docks behind a tab, and its own handles, out of sight.
bool isParked(const QWidget *widget)
{
    for (; !widget->isWindow(); widget = widget->parentWidget()) {
        if (widget->objectName() == "qt_qmainwindow_extended_splitter"
            || (widget->parentWidget()->inherits("QMainWindow") && widget->geometry().right() < 0))
            return true;
    }
    return false;
}

bool cutsItsText(const QWidget *widget)
{
    if (const auto *text = qobject_cast<const RichText *>(widget))
        return text->document()->size().width() > text->viewport()->width() + 1;
    if (qobject_cast<const ElidedLabel *>(widget))
        return widget->height() < widget->fontMetrics().height();
    if (const auto *label = qobject_cast<const QLabel *>(widget); label && label->wordWrap())
        return label->height() < label->heightForWidth(label->width())
               || label->width() < label->minimumSizeHint().width();
    if (qobject_cast<const QLabel *>(widget) || qobject_cast<const QAbstractButton *>(widget))
        return widget->width() < widget->sizeHint().width() - 1
               || widget->height()
                      < std::min(widget->sizeHint().height(), widget->fontMetrics().height());
    return false;
}

bool isCrushed(const QWidget *widget)
{
    const QSize least(6 * widget->fontMetrics().averageCharWidth(), widget->fontMetrics().height());
    if (qobject_cast<const QLineEdit *>(widget) || qobject_cast<const QComboBox *>(widget))
        return widget->width() < least.width() || widget->height() < least.height() + 4;
    const bool isView = qobject_cast<const QAbstractScrollArea *>(widget)
                        && !qobject_cast<const QHeaderView *>(widget);
    return isView && (widget->width() < 4 * least.width() || widget->height() < least.height());
}

/// Wrapped texts find their heights in several rounds.
bool comesToRest(const QWidget *window)
{
    QList<QRect> before;
    int quietRounds = 0;
    for (int round = 0; round < 100 && quietRounds < 6; ++round) {
        // Qt lays a long text out on a timer, unless it is asked for the size.
        for (const RichText *text : window->findChildren<RichText *>())
            text->document()->size();
        QApplication::processEvents();
        QList<QRect> now;
        for (const QWidget *widget : window->findChildren<QWidget *>())
            now += widget->geometry();
        quietRounds = now == before ? quietRounds + 1 : 0;
        before = now;
    }
    return quietRounds == 6;
}

} // namespace

QStringList misfitsIn(QWidget *window)
{
    QStringList faults;
    if (!comesToRest(window))
        faults += "never at rest: " + describeWidget(window);
    const QSize screen = window->screen()->availableSize();
    if (window->size().boundedTo(screen) != window->size())
        faults += "off the screen: " + describeWidget(window);
    for (const QWidget *widget : window->findChildren<QWidget *>()) {
        if (!widget->isVisible() || widget->window() != window || isPartOfControl(widget)
            || isParked(widget))
            continue;
        if (widget->inherits("QToolBarExtension"))
            faults += "buttons are missing: " + describeWidget(widget->parentWidget());
        else if (sticksOut(widget))
            faults += "sticks out: " + describeWidget(widget);
        else if (cutsItsText(widget))
            faults += "text is cut off: " + describeWidget(widget);
        else if (isCrushed(widget))
            faults += "crushed: " + describeWidget(widget);
    }
    return faults;
}

} // namespace opmend
