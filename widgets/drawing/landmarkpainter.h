// Names the layers beside a graph that is too small to read.
#pragma once

#include "picture.h"

#include <QPainter>

namespace opmend {

/// In the painter's own units.
void paintLandmarks(QPainter &painter, const Picture &picture, const QTransform &fromScene,
                    const QRectF &view);

} // namespace opmend
