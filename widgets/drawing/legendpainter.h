// Paints a picture's colours with their counts, as one row.
#pragma once

#include "picture.h"

class QPainter;

namespace opmend {

inline constexpr int legendHeight = 30;

/// One for each entry; that of an entry without a count has no width.
std::vector<QRectF> legendRects(const std::vector<Picture::Entry> &entries);
void paintLegend(QPainter &painter, const std::vector<Picture::Entry> &entries, const Theme &theme);

} // namespace opmend
