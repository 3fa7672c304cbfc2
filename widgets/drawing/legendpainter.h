// Paints a picture's colours with their counts, in rows.
#pragma once

#include "picture.h"

#include <cmath>

class QPainter;

namespace opmend {

inline constexpr int legendHeight = 26;

/// One for each entry; that of an entry without a count has no width.
std::vector<QRectF> legendRects(const std::vector<Picture::Entry> &entries,
                                double width = INFINITY);
void paintLegend(QPainter &painter, const std::vector<Picture::Entry> &entries, const Theme &theme,
                 double width = INFINITY);

} // namespace opmend
