#include "landmarkpainter.h"

#include <cmath>

namespace opmend {

void paintLandmarks(QPainter &painter, const Picture &picture, const QTransform &fromScene,
                    const QRectF &view)
{
    constexpr double largestZoom = 0.4;
    constexpr double lineHeight = 16;
    if (fromScene.m11() > largestZoom)
        return;
    painter.setFont(sceneFont(TextStyle::Body));
    const QFontMetricsF metrics(painter.font());
    const double graphLeft = fromScene.map(picture.scene->layout.bounds.topLeft()).x();
    double free = -INFINITY;
    for (const Scene::Landmark &landmark : picture.scene->landmarks) {
        const QRectF extent = fromScene.mapRect(landmark.bounds);
        if (extent.top() < free || extent.bottom() < view.top() || extent.top() > view.bottom())
            continue;
        free = extent.top() + lineHeight;
        const double width = metrics.horizontalAdvance(landmark.title) + 8;
        const double right = std::max(graphLeft - 12, view.left() + width + 4);
        // The label of a long layer stays in view with it.
        const double top =
            std::max(extent.top(), std::min(view.top(), extent.bottom() - lineHeight));
        const QRectF label(right - width, top, width, lineHeight);
        painter.fillRect(label, picture.theme.background);
        painter.fillRect(QRectF(right, extent.top(), 2, std::max(extent.height() - 2, 2.0)) & view,
                         picture.theme.divider);
        painter.setPen(picture.theme.faintText);
        painter.drawText(label, Qt::AlignCenter, printable(landmark.title));
    }
}

} // namespace opmend
