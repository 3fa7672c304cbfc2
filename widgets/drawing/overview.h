// Draws a whole graph small, wrapped into columns like the text of a newspaper.
#pragma once

#include "picture.h"

class QPainter;

namespace opmend {

/// The largest at which all of the scene fits.
double overviewScale(const Scene &scene, QSizeF room);
/// It needs no clipping, which SVG lacks in this Qt.
/// A ring goes round the `marked` node.
void paintOverview(QPainter &painter, const Picture &picture, const QRectF &room, double scale,
                   NodeId marked);

} // namespace opmend
