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
    hide();
}

void Legend::setPicture(const Picture &picture)
{
    m_entries = picture.legend;
    m_theme = picture.theme;
    resize(int(legendRects(m_entries).back().right()), legendHeight);
    setVisible(width() > 8);
    update();
}

void Legend::paintEvent(QPaintEvent *)
{
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(m_theme.border);
    painter.setBrush(m_theme.box);
    painter.drawRoundedRect(QRectF(rect()).adjusted(0.5, 0.5, -0.5, -0.5), 6, 6);
    paintLegend(painter, m_entries, m_theme);
}

void Legend::mousePressEvent(QMouseEvent *event)
{
    const std::vector<QRectF> rects = legendRects(m_entries);
    const auto hit = std::ranges::find_if(
        rects, [&](const QRectF &rect) { return rect.contains(event->position()); });
    if (hit != rects.end())
        emit entryClicked(int(hit - rects.begin()));
}

} // namespace opmend
