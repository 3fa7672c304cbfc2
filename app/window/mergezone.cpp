#include "mergezone.h"

#include <QPainter>

namespace opmend {

MergeZone::MergeZone(QWidget *window)
    : QLabel(tr("Drop here to merge it with this model. Drop elsewhere to open it."), window)
{
    setAlignment(Qt::AlignCenter);
    setWordWrap(true);
    hide();
}

void MergeZone::offerOn(const QWidget *graph)
{
    constexpr int margin = 16;
    const QRect area(graph->mapTo(parentWidget(), QPoint()), graph->size());
    setGeometry(area.adjusted(margin, area.height() * 3 / 4, -margin, -margin));
    m_isAimedAt = false;
    raise();
    show();
}

bool MergeZone::aimAt(QPoint position)
{
    m_isAimedAt = isVisible() && geometry().contains(position);
    setForegroundRole(m_isAimedAt ? QPalette::HighlightedText : QPalette::WindowText);
    update();
    return m_isAimedAt;
}

void MergeZone::paintEvent(QPaintEvent *event)
{
    {
        QPainter painter(this);
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setPen({palette().highlight(), 2, Qt::DashLine});
        painter.setBrush(m_isAimedAt ? palette().highlight() : palette().window());
        painter.drawRoundedRect(rect().adjusted(1, 1, -1, -1), 8, 8);
    }
    QLabel::paintEvent(event);
}

} // namespace opmend
