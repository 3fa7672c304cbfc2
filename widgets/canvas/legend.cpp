#include "legend.h"

#include "widgets/drawing/legendpainter.h"

#include <QMouseEvent>
#include <QPainter>

namespace opmend {

Legend::Legend(QWidget *parent)
    : QWidget(parent)
{
    setCursor(Qt::PointingHandCursor);
    setToolTip(tr("Click a colour to go to the next node that has it."));
}

void Legend::setPicture(const Picture &picture)
{
    m_entries = picture.legend;
    m_theme = picture.theme;
    update();
}

int Legend::heightForWidth(int width) const
{
    double bottom = 0;
    for (const QRectF &rect : legendRects(m_entries, width))
        bottom = rect.isEmpty() ? bottom : rect.bottom();
    return int(bottom);
}

void Legend::paintEvent(QPaintEvent *)
{
    QPainter painter(this);
    painter.fillRect(rect(), m_theme.background);
    painter.fillRect(0, 0, width(), 1, m_theme.divider);
    painter.setRenderHint(QPainter::Antialiasing);
    paintLegend(painter, m_entries, m_theme, width());
}

void Legend::mousePressEvent(QMouseEvent *event)
{
    const std::vector<QRectF> rects = legendRects(m_entries, width());
    const auto hit = std::ranges::find_if(
        rects, [&](const QRectF &rect) { return rect.contains(event->position()); });
    if (hit != rects.end())
        emit entryClicked(int(hit - rects.begin()));
}

} // namespace opmend
