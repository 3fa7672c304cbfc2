#include "overview.h"

#include "scenepainter.h"

#include <cmath>

namespace opmend {
namespace {

constexpr double columnGap = 5;
constexpr double largestScale = 0.9;

/// The part of the scene that each column shows. A box belongs to the one that has its top.
std::vector<QRectF> columnsOf(const Scene &scene, double height)
{
    std::vector<QRectF> boxes = scene.layout.boxes;
    std::ranges::sort(boxes, {}, &QRectF::top);
    std::vector<QRectF> columns;
    for (const QRectF &box : boxes) {
        if (columns.empty()
            || (box.bottom() > columns.back().top() + height && box.top() > columns.back().top()))
            columns.push_back(box);
        columns.back() |= box;
    }
    return columns;
}

double widthOf(const std::vector<QRectF> &columns, double scale)
{
    double width = -columnGap;
    for (const QRectF &column : columns)
        width += column.width() * scale + columnGap;
    return width;
}

void paintLines(QPainter &painter, const Picture &picture, const QRectF &column, double scale)
{
    const auto inside = [&](QPointF point) {
        return QPointF(std::clamp(point.x(), column.left(), column.right()),
                       std::clamp(point.y(), column.top(), column.bottom()));
    };
    QList<QLineF> lines;
    for (const Layout::Band &band : picture.scene->bandsIn(column)) {
        for (const Layout::Route &route : band.routes) {
            for (size_t i = 1; i < route.points.size(); ++i) {
                const QLineF line(inside(route.points[i - 1]), inside(route.points[i]));
                if (line.dy() > 0)
                    lines += line;
            }
        }
    }
    painter.setPen(QPen(picture.theme.border, std::clamp(5 * scale, 0.15, 0.7) / scale));
    painter.drawLines(lines);
}

void paintBlocks(QPainter &painter, const Picture &picture, const QRectF &column, double scale,
                 std::vector<bool> &isPainted)
{
    constexpr double smallestTitle = 4;
    const Scene &scene = *picture.scene;
    for (const int box : scene.boxesIn(column)) {
        QRectF rect = scene.layout.boxes[box];
        if (isPainted[box] || rect.bottom() > column.bottom())
            continue;
        isPainted[box] = true;
        const Swatch &swatch = picture.swatchOf(box);
        const bool isPlain = !swatch.standsOut && scene.boxes[box].place.node;
        rect.setSize(rect.size().expandedTo(QSizeF(2.2, 1.4) / scale));
        painter.setPen(Qt::NoPen);
        painter.setBrush(isPlain ? mixed(picture.theme.box, picture.theme.edge, 0.36)
                                 : swatch.fill);
        painter.drawRoundedRect(rect, 6, 6);
        QFont font = sceneFont(TextStyle::Title);
        const double fitting = font.pixelSize() * (rect.width() - 8)
                               / QFontMetricsF(font).horizontalAdvance(scene.boxes[box].title);
        font.setPixelSize(int(std::clamp(fitting, 1.0, 20.0)));
        if (font.pixelSize() * scale < smallestTitle)
            continue;
        painter.setFont(font);
        painter.setPen(swatch.ink);
        painter.drawText(rect, Qt::AlignCenter | Qt::TextDontClip,
                         printable(scene.boxes[box].title));
    }
}

} // namespace

double overviewScale(const Scene &scene, QSizeF room)
{
    const QSizeF whole = scene.layout.bounds.size().expandedTo({1, 1});
    const double unwrapped =
        std::min({room.width() / whole.width(), room.height() / whole.height(), largestScale});
    // A graph that can be read in one piece stays in one.
    if (unwrapped >= 0.5)
        return unwrapped;
    double low = unwrapped;
    double high = largestScale;
    while (high / low > 1.02) {
        const double middle = std::sqrt(low * high);
        (widthOf(columnsOf(scene, room.height() / middle), middle) <= room.width() ? low : high) =
            middle;
    }
    return low;
}

void paintOverview(QPainter &painter, const Picture &picture, const QRectF &room, double scale,
                   NodeId marked)
{
    const Scene &scene = *picture.scene;
    const QRectF &bounds = scene.layout.bounds;
    const int markedBox = scene.boxOf({marked});
    std::optional<QRectF> ring;
    const auto placed = [&](const QRectF &part, double left, const auto &paint) {
        painter.save();
        painter.translate(left, room.top());
        painter.scale(scale, scale);
        painter.translate(-part.topLeft());
        paint();
        painter.restore();
        if (markedBox < 0 || ring || !part.contains(scene.layout.boxes[markedBox]))
            return;
        const QRectF &box = scene.layout.boxes[markedBox];
        ring = QRectF(QPointF(left, room.top()) + (box.topLeft() - part.topLeft()) * scale,
                      box.size() * scale);
    };
    if (scale >= 0.4 && bounds.height() * scale <= room.height() + 1
        && bounds.width() * scale <= room.width() + 1) {
        // Above 1, lines have a width in scene units.
        placed(bounds, room.center().x() - bounds.width() * scale / 2,
               [&] { ScenePainter(painter, picture, 2).paint(bounds.adjusted(-1, -1, 1, 1)); });
    } else {
        const std::vector<QRectF> columns = columnsOf(scene, room.height() / scale);
        const double spare = room.width() - widthOf(columns, scale);
        const double extraGap = std::min(spare / double(columns.size() + 1), 10.0);
        double left = room.left() + (spare - extraGap * double(columns.size() - 1)) / 2;
        std::vector<bool> isPainted(scene.boxes.size());
        for (const QRectF &column : columns) {
            placed(column, left, [&] {
                paintLines(painter, picture, column, scale);
                paintBlocks(painter, picture, column, scale, isPainted);
            });
            left += column.width() * scale + columnGap + extraGap;
        }
    }
    painter.setPen(QPen(picture.theme.text, 1.5));
    painter.setBrush(Qt::NoBrush);
    if (ring)
        painter.drawRoundedRect(ring->adjusted(-5, -5, 5, 5), 6, 6);
}

} // namespace opmend
