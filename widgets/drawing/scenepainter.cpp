#include "scenepainter.h"

#include <QPainterPath>

#include <cmath>

namespace opmend {
namespace {

constexpr double cornerRadius = 6;
constexpr double smallestZoomForRoutes = 0.02;
constexpr double smallestZoomForShapes = 0.25;
constexpr double smallestZoomForDetails = 0.5;

} // namespace

ScenePainter::ScenePainter(QPainter &painter, const Picture &picture, double zoom,
                           const Emphasis &emphasis)
    : m_painter(painter)
    , m_picture(picture)
    , m_scene(*picture.scene)
    , m_theme(picture.theme)
    , m_zoom(zoom)
    , m_emphasis(emphasis)
    , m_selectedBox(m_scene.boxOf(m_emphasis.selection))
    , m_litValues(m_emphasis.path)
    , m_fonts{sceneFont(TextStyle::Title), sceneFont(TextStyle::Body), sceneFont(TextStyle::Small)}
{
    const Place &selection = m_emphasis.selection;
    if (selection.value) {
        m_litValues.insert(selection.value);
    } else if (m_scene.model.contains(selection.node) && m_emphasis.path.empty()) {
        const Node &node = m_scene.model.node(selection.node);
        m_litValues.insert(node.inputs.begin(), node.inputs.end());
        m_litValues.insert(node.outputs.begin(), node.outputs.end());
    }
    m_litValues.insert(m_emphasis.hovered);
}

void ScenePainter::paint(const QRectF &area)
{
    m_painter.setRenderHint(QPainter::Antialiasing, m_zoom >= smallestZoomForShapes);
    paintFrames(area);
    if (m_zoom < smallestZoomForShapes)
        return paintFromAfar(area);
    const QRectF withCaptions = area.adjusted(-160, -Scene::captionHeight, 160, 4);
    for (const Layout::Band &band : m_scene.bandsIn(withCaptions))
        paintRoutes(band, area);
    paintFrameTitles(area);
    for (const Layout::Band &band : m_scene.bandsIn(withCaptions)) {
        for (int box = band.firstBox; box < band.endBox; ++box) {
            if (m_scene.layout.boxes[box].intersects(withCaptions))
                paintBox(box);
        }
        for (const Layout::Tag &tag : band.tags) {
            if (tag.rect.intersects(area))
                paintTag(tag);
        }
    }
}

void ScenePainter::paintFrames(const QRectF &area)
{
    constexpr double radius = 10;
    m_painter.setPen(QPen(m_theme.border, m_zoom <= 1 ? 0 : 1));
    for (const QRectF &frame : m_scene.layout.frames) {
        if (!frame.intersects(area))
            continue;
        m_painter.setBrush(groundAt(frame.topLeft() + QPointF(1, 1)));
        // A frame can be taller than the painter's coordinates reach.
        m_painter.drawRoundedRect(frame & area.adjusted(-40, -40, 40, 40), radius, radius);
    }
}

/// Each frame around a point makes it a shade deeper.
QColor ScenePainter::groundAt(QPointF point) const
{
    const auto depth = std::ranges::count_if(
        m_scene.layout.frames, [&](const QRectF &frame) { return frame.contains(point); });
    return mixed(m_theme.background, m_theme.edge, 0.04 * std::min(double(depth), 3.0));
}

/// From afar a title keeps a readable size, and hides those of the frames inside that it covers.
void ScenePainter::paintFrameTitles(const QRectF &area)
{
    constexpr double readableZoom = 0.7;
    const double growth = std::max(readableZoom / m_zoom, 1.0);
    const QFontMetricsF metrics(m_fonts[size_t(TextStyle::Title)]);
    QList<QRectF> taken;
    m_painter.setOpacity(1);
    for (size_t i = 0; i < m_scene.frames.size(); ++i) {
        const Scene::Frame &frame = m_scene.frames[i];
        const QString note = m_zoom < smallestZoomForDetails ? QString() : frame.note;
        const double noteWidth =
            QFontMetricsF(m_fonts[size_t(TextStyle::Body)]).horizontalAdvance(note);
        QRectF header(0, 0,
                      metrics.horizontalAdvance(frame.title) + noteWidth + Scene::glyphWidth
                          + 3 * Scene::padding,
                      Scene::headerHeight);
        const QRectF placed(m_scene.layout.frames[i].topLeft()
                                + QPointF(0, (1 - growth) * header.height()),
                            header.size() * growth);
        const auto isCovered = [&](const QRectF &other) { return other.intersects(placed); };
        if (!placed.intersects(area) || (growth > 1 && std::ranges::any_of(taken, isCovered)))
            continue;
        taken += placed;
        m_painter.save();
        m_painter.translate(placed.topLeft());
        m_painter.scale(growth, growth);
        m_painter.setPen(Qt::NoPen);
        m_painter.setBrush(mixed(groundAt(m_scene.layout.frames[i].topLeft() + QPointF(1, 1)),
                                 m_theme.edge, 0.16));
        m_painter.drawRoundedRect(header.adjusted(3, 3, 0, 0), 7, 7);
        header.adjust(Scene::padding + Scene::glyphWidth, 3, -Scene::padding, 0);
        paintChevron({header.left() - Scene::glyphWidth / 2 - 1, header.center().y()}, true,
                     m_theme.text);
        write(header, frame.title, TextStyle::Title, m_theme.text, Qt::AlignLeft);
        write(header, note, TextStyle::Body, m_theme.faintText, Qt::AlignRight);
        m_painter.restore();
    }
}

void ScenePainter::paintChevron(QPointF centre, bool isOpen, const QColor &colour)
{
    std::array points{QPointF(-2, -4), QPointF(2, 0), QPointF(-2, 4)};
    for (QPointF &point : points)
        point = centre + (isOpen ? point.transposed() : point);
    m_painter.setPen(QPen(colour, 1.6, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    m_painter.drawPolyline(points.data(), points.size());
}

void ScenePainter::paintRoutes(const Layout::Band &band, const QRectF &area)
{
    constexpr double litWidth = 2.2;
    // A hairline is many times cheaper to draw than a stroked outline.
    const double plainWidth = m_zoom <= 1 ? 0 : 1;
    const QColor forSizes = mixed(m_theme.background, m_theme.edge, 0.5);
    for (const bool isLit : {false, true}) {
        for (const Layout::Route &route : band.routes) {
            const ValueId value = m_scene.wires[route.signal].value;
            if (!route.bounds.intersects(area) || m_litValues.contains(value) != isLit)
                continue;
            const bool isDimmed =
                !m_picture.dimmed.empty() && m_picture.dimmed[m_scene.valueBoxes.at(value)];
            m_painter.setOpacity(isLit || (m_emphasis.path.empty() && !isDimmed) ? 1 : 0.25);
            const QColor &plain = m_scene.wires[route.signal].carriesData ? m_theme.edge : forSizes;
            paintRoute(route, isLit ? m_theme.selection : plain, isLit ? litWidth : plainWidth);
        }
    }
}

void ScenePainter::paintRoute(const Layout::Route &route, const QColor &colour, double width)
{
    constexpr double arrowLength = 6;
    QPainterPath path(route.points.front());
    for (size_t i = 1; i < route.points.size(); ++i) {
        const QPointF from = route.points[i - 1];
        const bool endsInArrow = route.endsAtBox && i + 1 == route.points.size();
        const QPointF to = route.points[i] - QPointF(0, endsInArrow ? arrowLength : 0);
        const double middle = (from.y() + to.y()) / 2;
        if (from.x() == to.x())
            path.lineTo(to);
        else
            path.cubicTo({from.x(), middle}, {to.x(), middle}, to);
    }
    m_painter.strokePath(path, QPen(colour, width, Qt::SolidLine, Qt::FlatCap));
    if (!route.endsAtBox || m_zoom < smallestZoomForDetails)
        return;
    const QPointF tip = route.points.back();
    const std::array arrow{tip, tip + QPointF(-3.2, -arrowLength),
                           tip + QPointF(3.2, -arrowLength)};
    m_painter.setPen(Qt::NoPen);
    m_painter.setBrush(colour);
    m_painter.drawConvexPolygon(arrow.data(), arrow.size());
}

bool ScenePainter::isOnPath(int box) const
{
    const Place &place = m_scene.boxes[box].place;
    const auto isListed = [&](ValueId id) { return m_emphasis.path.contains(id); };
    const auto givesListed = [&](NodeId id) {
        return std::ranges::any_of(m_scene.model.node(id).outputs, isListed);
    };
    if (m_emphasis.path.empty())
        return m_picture.dimmed.empty() || !m_picture.dimmed[box];
    return place.node ? std::ranges::any_of(m_scene.boxes[box].nodes(), givesListed)
                      : isListed(place.value);
}

bool ScenePainter::isSelected(int box) const
{
    const auto isListed = [this](NodeId id) { return m_emphasis.nodes.contains(id); };
    return box == m_selectedBox
           || (!m_emphasis.nodes.empty()
               && std::ranges::any_of(m_scene.boxes[box].nodes(), isListed));
}

/// Where no verdict claims it, a header hints at the operator's kind.
QColor ScenePainter::headerColour(int box) const
{
    const Swatch &swatch = m_picture.swatchOf(box);
    return m_picture.tintsByKind && swatch.title.isEmpty()
                   && m_scene.boxes[box].kind == Scene::Box::Kind::Node
               ? mixed(m_theme.box, m_theme.hue(m_scene.boxes[box].operatorKind), 0.24)
               : swatch.fill;
}

void ScenePainter::paintBox(int index)
{
    const QRectF &rect = m_scene.layout.boxes[index];
    const Scene::Box &box = m_scene.boxes[index];
    const double radius = box.place.node ? cornerRadius : 2 * cornerRadius;
    m_painter.setOpacity(isOnPath(index) || isSelected(index) ? 1 : 0.3);
    m_painter.setPen(Qt::NoPen);
    if (isSelected(index)) {
        m_painter.setBrush(m_theme.selection);
        m_painter.drawRoundedRect(rect.adjusted(-5, -5, 5, 5), radius + 5, radius + 5);
        m_painter.setBrush(m_theme.background);
        m_painter.drawRoundedRect(rect.adjusted(-2.5, -2.5, 2.5, 2.5), radius + 2, radius + 2);
    }
    if (box.copies > 1) {
        m_painter.setPen(QPen(m_theme.border, 0));
        m_painter.setBrush(m_theme.box);
        for (const double offset : {8, 4})
            m_painter.drawRoundedRect(rect.translated(offset, -offset), radius, radius);
    }
    paintCard(index);
    if (m_zoom < smallestZoomForDetails)
        paintLargeTitle(index);
    else
        paintTexts(index);
    if (!m_picture.cuts.empty())
        paintCut(index);
}

void ScenePainter::paintCard(int index)
{
    constexpr double stripeWidth = 4;
    const QRectF &rect = m_scene.layout.boxes[index];
    const Scene::Box &box = m_scene.boxes[index];
    const Swatch &swatch = m_picture.swatchOf(index);
    const double radius = box.place.node ? cornerRadius : 2 * cornerRadius;
    const bool hasStripe = box.kind == Scene::Box::Kind::Node;
    const QRectF inner = rect.adjusted(hasStripe ? stripeWidth : 0, 0, 0, 0);
    const auto fill = [&](const QRectF &part, const QColor &colour) {
        m_painter.setBrush(colour);
        m_painter.drawRoundedRect(part, radius, radius);
        if (hasStripe)
            m_painter.drawRect(QRectF(part.topLeft(), QSizeF(radius, part.height())));
    };
    m_painter.setPen(Qt::NoPen);
    if (hasStripe) {
        m_painter.setBrush(m_theme.hue(box.operatorKind));
        m_painter.drawRoundedRect(QRectF(rect.topLeft(), QSizeF(2 * radius, rect.height())), radius,
                                  radius);
    }
    fill(inner, headerColour(index));
    if (rect.height() > Scene::headerHeight && m_zoom >= smallestZoomForDetails) {
        const QRectF body = inner.adjusted(0, Scene::headerHeight, 0, 0);
        fill(body, m_theme.box);
        m_painter.drawRect(QRectF(body.topLeft(), QSizeF(body.width(), body.height() / 2)));
    }
    m_painter.setBrush(Qt::NoBrush);
    const double plainWidth = m_zoom <= 1 ? 0 : 1;
    m_painter.setPen(swatch.standsOut ? QPen(swatch.fill, 1.5)
                                      : QPen(m_theme.border, plainWidth,
                                             swatch.isFaint ? Qt::DashLine : Qt::SolidLine));
    m_painter.drawRoundedRect(rect, radius, radius);
}

/// A dashed line under a box whose result goes to another part.
void ScenePainter::paintCut(int index)
{
    const auto givesCut = [this](NodeId id) {
        return std::ranges::any_of(m_scene.model.node(id).outputs,
                                   [this](ValueId each) { return m_picture.cuts.contains(each); });
    };
    if (std::ranges::none_of(m_scene.boxes[index].nodes(), givesCut))
        return;
    const QRectF &rect = m_scene.layout.boxes[index];
    const double y = rect.bottom() + Scene::captionHeight + 5;
    m_painter.setPen(QPen(m_theme.text, std::max(2.0, 2 / m_zoom), Qt::DashLine, Qt::FlatCap));
    m_painter.drawLine(QPointF(rect.left() + 8, y), QPointF(rect.right() + 10, y));
    write({rect.left() - 10, y - 9, 18, 18}, "✂", TextStyle::Title, m_theme.text, Qt::AlignLeft);
}

/// In the device's pixels, so that it stays readable as the box shrinks.
void ScenePainter::paintLargeTitle(int index)
{
    constexpr double gapBetweenBoxes = 20;
    constexpr int largest = 12;
    constexpr int smallest = 8;
    const Scene::Box &box = m_scene.boxes[index];
    const Swatch &swatch = m_picture.swatchOf(index);
    const QTransform transform = m_painter.worldTransform();
    const QRectF rect = transform.mapRect(m_scene.layout.boxes[index]).adjusted(2, 0, -1, 0);
    QFont font = m_fonts[size_t(TextStyle::Title)];
    const QString title = printable(box.title);
    const double fitting =
        font.pixelSize() * rect.width() / QFontMetricsF(font).horizontalAdvance(title);
    font.setBold(fitting >= smallest + 1);
    font.setPixelSize(int(std::clamp<double>(std::min(fitting, rect.height()), smallest, largest)));
    // The ink of a strong colour cannot be read beside its box.
    const double overhang = swatch.standsOut || !box.place.node ? 0 : gapBetweenBoxes * m_zoom;
    m_painter.setWorldTransform({});
    m_painter.setFont(font);
    m_painter.setPen(swatch.ink);
    m_painter.drawText(
        rect, Qt::AlignCenter | Qt::TextSingleLine | Qt::TextDontClip,
        QFontMetricsF(font).elidedText(title, Qt::ElideRight, rect.width() + 2 + overhang));
    m_painter.setWorldTransform(transform);
}

void ScenePainter::paintTexts(int index)
{
    const Scene::Box &box = m_scene.boxes[index];
    const Swatch &swatch = m_picture.swatchOf(index);
    const QRectF inner =
        m_scene.layout.boxes[index].adjusted(Scene::padding + 1, 0, -Scene::padding, 0);
    QRectF header(inner.topLeft(), QSizeF(inner.width(), Scene::headerHeight));
    if (box.kind == Scene::Box::Kind::Group) {
        paintChevron({header.left() + 5, header.center().y()}, false, swatch.ink);
        header.adjust(Scene::glyphWidth - 1, 0, 0, 0);
    }
    write(header, box.title, TextStyle::Title, swatch.ink, Qt::AlignLeft);
    write(header, swatch.glyph, TextStyle::Title, swatch.ink, Qt::AlignRight);

    const auto lineRect = [&](size_t row) {
        return m_scene.rowRect(index, row).adjusted(Scene::padding + 1, 0, -Scene::padding, 0);
    };
    const auto note = m_picture.groupNotes.find(index);
    for (size_t i = 0; i < box.rows.size(); ++i) {
        if (i == 1 && note != m_picture.groupNotes.end()) {
            write(lineRect(i), note->second, TextStyle::Body, m_theme.text, Qt::AlignLeft);
            continue;
        }
        const Scene::Row &row = box.rows[i];
        const bool isLink = row.graph || (row.value && row.value == m_emphasis.selection.value);
        const Verdict verdict = m_picture.constantVerdicts.at(row.value);
        const QString mark =
            verdict > Verdict::Fallback ? m_theme.swatch(verdict).glyph : QString();
        write(lineRect(i), mark + row.label, TextStyle::Body, m_theme.faintText, Qt::AlignLeft);
        write(lineRect(i), row.text, TextStyle::Body, isLink ? m_theme.selection : m_theme.text,
              Qt::AlignRight);
    }
    const QFontMetricsF small(m_fonts[size_t(TextStyle::Small)]);
    write(lineRect(box.rows.size()), small.elidedText(box.footer, Qt::ElideLeft, inner.width()),
          TextStyle::Small, m_theme.faintText, Qt::AlignLeft);
    if (box.caption.isEmpty())
        return;
    QRectF caption(0, 0, small.horizontalAdvance(box.caption) + 4, 12);
    caption.moveCenter({inner.center().x(), inner.bottom() + Scene::captionHeight - 5});
    m_painter.fillRect(caption, groundAt(caption.center()));
    write(caption, box.caption, TextStyle::Small, m_theme.faintText, Qt::AlignHCenter);
}

void ScenePainter::paintTag(const Layout::Tag &tag)
{
    const Scene::Signal &wire = m_scene.wires[tag.signal];
    const bool isLit = m_litValues.contains(wire.value);
    m_painter.setOpacity(isLit || m_emphasis.path.empty() ? 1 : 0.3);
    m_painter.setPen(QPen(isLit ? m_theme.selection : m_theme.border, isLit ? 2 : 1));
    m_painter.setBrush(m_theme.background);
    m_painter.drawRoundedRect(tag.rect, tag.rect.height() / 2, tag.rect.height() / 2);
    if (m_zoom < smallestZoomForDetails)
        return;
    const QString name = QFontMetricsF(m_fonts[size_t(TextStyle::Small)])
                             .elidedText(wire.tag, Qt::ElideLeft, tag.rect.width() - 28);
    write(tag.rect, (tag.isOutgoing ? "↓ " : "↑ ") + name, TextStyle::Small, m_theme.selection,
          Qt::AlignHCenter);
}

void ScenePainter::paintFromAfar(const QRectF &area)
{
    const double pixel = 1 / m_zoom;
    const auto atLeast = [](QRectF rect, double size) {
        const QPointF centre = rect.center();
        rect.setSize(rect.size().expandedTo({size, size}));
        rect.moveCenter(centre);
        return rect;
    };
    QList<QLineF> lines;
    QList<QRectF> selected;
    std::vector<QList<QRectF>> rects(m_picture.legend.size());
    for (const Layout::Band &band : m_scene.bandsIn(area)) {
        if (m_zoom > smallestZoomForRoutes) {
            for (const Layout::Route &route : band.routes) {
                for (size_t i = 1; i < route.points.size(); ++i)
                    lines.emplace_back(route.points[i - 1], route.points[i]);
            }
        }
        for (int box = band.firstBox; box < band.endBox; ++box) {
            QList<QRectF> &list = rects[m_picture.boxEntries[box]];
            const QRectF rect = atLeast(m_scene.layout.boxes[box],
                                        (m_picture.swatchOf(box).standsOut ? 5 : 1) * pixel);
            if (list.isEmpty() || (list.last().center() - rect.center()).manhattanLength() >= pixel)
                list += rect;
            if (isSelected(box))
                selected += atLeast(rect, (box == m_selectedBox ? 10 : 3) * pixel);
        }
    }
    m_painter.setPen(QPen(m_theme.border, 0));
    m_painter.drawLines(lines);
    // The legend lists the worst first, and they must end up on top.
    for (size_t entry = rects.size(); entry-- > 0;) {
        const Swatch &swatch = m_picture.legend[entry].swatch;
        m_painter.setPen(swatch.standsOut ? QPen(Qt::NoPen) : QPen(m_theme.border, 0));
        m_painter.setBrush(swatch.fill);
        m_painter.drawRects(rects[entry]);
    }
    m_painter.setPen(QPen(m_theme.selection, selected.size() > 100 ? 0 : 2 * pixel));
    m_painter.setBrush(Qt::NoBrush);
    m_painter.drawRects(selected);
}

void ScenePainter::write(const QRectF &rect, const QString &text, TextStyle style,
                         const QColor &colour, Qt::Alignment alignment)
{
    if (text.isEmpty())
        return;
    m_painter.setFont(m_fonts[size_t(style)]);
    m_painter.setPen(colour);
    m_painter.drawText(rect,
                       int(alignment | Qt::AlignVCenter) | Qt::TextSingleLine | Qt::TextDontClip,
                       printable(text));
}

} // namespace opmend
