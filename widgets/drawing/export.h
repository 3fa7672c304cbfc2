// Exports pictures and other drawings as files.
#pragma once

#include "picture.h"

#include <functional>

class QPainter;

namespace opmend {

Result<> checkPictureName(const QString &path);

/// Writes an SVG, PNG or PDF, as the suffix says. `paint` gets the scale that the format's size
/// limit has forced, which is also the result.
Result<double> exportDrawing(const QString &path, QSizeF size,
                             const std::function<void(QPainter &, double)> &paint);

/// The whole graph under its legend.
Result<double> exportPicture(const Picture &picture, const QString &path);

/// The same as SVG in memory.
QByteArray pictureSvg(const Picture &picture);

} // namespace opmend
