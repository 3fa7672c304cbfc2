#include "legendpainter.h"

#include <QFontMetricsF>
#include <QPainter>

namespace opmend {
namespace {

QString entryText(const Picture::Entry &entry)
{
    return QString("%L1 %2").arg(entry.count).arg(entry.swatch.title);
}

} // namespace

std::vector<QRectF> legendRects(const std::vector<Picture::Entry> &entries, double width)
{
    const QFontMetricsF metrics(sceneFont(TextStyle::Body));
    std::vector<QRectF> rects;
    constexpr double margin = 8;
    QPointF next(margin, 0);
    for (const Picture::Entry &entry : entries) {
        const double own = entry.count > 0 ? metrics.horizontalAdvance(entryText(entry)) + 32 : 0;
        if (own > 0 && next.x() > margin && next.x() + own > width)
            next = {margin, next.y() + legendHeight};
        next = rects.emplace_back(next, QSizeF(own, legendHeight)).topRight();
    }
    return rects;
}

void paintLegend(QPainter &painter, const std::vector<Picture::Entry> &entries, const Theme &theme,
                 double width)
{
    const std::vector<QRectF> rects = legendRects(entries, width);
    painter.setFont(sceneFont(TextStyle::Body));
    for (size_t i = 0; i < entries.size(); ++i) {
        if (entries[i].count == 0)
            continue;
        const Swatch &swatch = entries[i].swatch;
        const QRectF chip(rects[i].left(), rects[i].top() + 5, 16, 16);
        painter.setPen(QPen(swatch.standsOut ? swatch.fill : theme.border, 1,
                            swatch.isFaint ? Qt::DashLine : Qt::SolidLine));
        painter.setBrush(swatch.fill);
        painter.drawRoundedRect(chip, 4, 4);
        painter.setPen(swatch.ink);
        painter.drawText(chip, Qt::AlignCenter, swatch.glyph);
        painter.setPen(theme.text);
        painter.drawText(rects[i].adjusted(21, 0, 0, 0), Qt::AlignVCenter, entryText(entries[i]));
    }
}

} // namespace opmend
