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

std::vector<QRectF> legendRects(const std::vector<Picture::Entry> &entries)
{
    const QFontMetricsF metrics(sceneFont(TextStyle::Body));
    std::vector<QRectF> rects;
    double x = 8;
    for (const Picture::Entry &entry : entries) {
        rects.emplace_back(x, 0,
                           entry.count > 0 ? metrics.horizontalAdvance(entryText(entry)) + 36 : 0,
                           legendHeight);
        x = rects.back().right();
    }
    return rects;
}

void paintLegend(QPainter &painter, const std::vector<Picture::Entry> &entries, const Theme &theme)
{
    const std::vector<QRectF> rects = legendRects(entries);
    painter.setFont(sceneFont(TextStyle::Body));
    for (size_t i = 0; i < entries.size(); ++i) {
        if (entries[i].count == 0)
            continue;
        const Swatch &swatch = entries[i].swatch;
        const QRectF chip(rects[i].left(), 6, 18, 18);
        painter.setPen(QPen(swatch.standsOut ? swatch.fill : theme.border, 1,
                            swatch.isFaint ? Qt::DashLine : Qt::SolidLine));
        painter.setBrush(swatch.fill);
        painter.drawRoundedRect(chip, 4, 4);
        painter.setPen(swatch.ink);
        painter.drawText(chip, Qt::AlignCenter, swatch.glyph);
        painter.setPen(theme.text);
        painter.drawText(rects[i].adjusted(24, 0, 0, 0), Qt::AlignVCenter, entryText(entries[i]));
    }
}

} // namespace opmend
