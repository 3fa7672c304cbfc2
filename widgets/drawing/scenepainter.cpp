#include "scenepainter.h"

#include <QPainterPath>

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
        m_litValues.insert(node.outputs.begin(), node.outputs.end());
    }
}

void ScenePainter::paint(const QRectF &area)
{
    m_painter.setRenderHint(QPainter::Antialiasing, m_zoom >= smallestZoomForShapes);
    if (m_zoom < smallestZoomForShapes)
        return paintFromAfar(area);
    const QRectF withCaptions = area.adjusted(-160, -Scene::captionHeight, 160, 4);
    for (const Layout::Band &band : m_scene.bandsIn(withCaptions))
        paintRoutes(band, area);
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

void ScenePainter::paintRoutes(const Layout::Band &band, const QRectF &area)
{
    constexpr double litWidth = 2.2;
    // A hairline is many times cheaper to draw than a stroked outline.
    const double plainWidth = m_zoom <= 1 ? 0 : 1;
    for (const bool isLit : {false, true}) {
        for (const Layout::Route &route : band.routes) {
            const ValueId value = m_scene.wires[route.signal].value;
            if (!route.bounds.intersects(area) || m_litValues.contains(value) != isLit)
                continue;
            const bool isDimmed =
                !m_picture.dimmed.empty() && m_picture.dimmed[m_scene.valueBoxes.at(value)];
            m_painter.setOpacity(isLit || (m_emphasis.path.empty() && !isDimmed) ? 1 : 0.25);
            paintRoute(route, isLit ? m_theme.selection : m_theme.edge,
                       isLit ? litWidth : plainWidth);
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
    return box == m_selectedBox || m_emphasis.nodes.contains(m_scene.boxes[box].place.node);
}

void ScenePainter::paintBox(int index)
{
    const QRectF &rect = m_scene.layout.boxes[index];
    const Swatch &swatch = m_picture.swatchOf(index);
    const double radius = m_scene.boxes[index].place.node ? cornerRadius : 2 * cornerRadius;
    m_painter.setOpacity(isOnPath(index) || isSelected(index) ? 1 : 0.3);
    m_painter.setPen(Qt::NoPen);
    if (isSelected(index)) {
        m_painter.setBrush(m_theme.selection);
        m_painter.drawRoundedRect(rect.adjusted(-5, -5, 5, 5), radius + 5, radius + 5);
        m_painter.setBrush(m_theme.background);
        m_painter.drawRoundedRect(rect.adjusted(-2, -2, 2, 2), radius + 2, radius + 2);
    }
    m_painter.setBrush(swatch.fill);
    if (m_scene.boxes[index].kind == Scene::Box::Kind::Group) {
        // A second card behind it says that there is more inside.
        m_painter.setPen(QPen(m_theme.border, 0));
        m_painter.drawRoundedRect(rect.translated(4, -4), radius, radius);
    }
    m_painter.drawRoundedRect(rect, radius, radius);
    m_painter.setPen(Qt::NoPen);
    if (rect.height() > Scene::headerHeight) {
        const double inset = swatch.standsOut ? 1.5 : 0;
        const QRectF body = rect.adjusted(inset, Scene::headerHeight, -inset, -inset);
        m_painter.setBrush(m_theme.box);
        m_painter.drawRoundedRect(body, radius - inset, radius - inset);
        m_painter.drawRect(QRectF(body.topLeft(), QSizeF(body.width(), body.height() / 2)));
    }
    m_painter.setBrush(Qt::NoBrush);
    m_painter.setPen(QPen(swatch.standsOut ? swatch.fill : m_theme.border, m_zoom <= 1 ? 0 : 1,
                          swatch.isFaint ? Qt::DashLine : Qt::SolidLine));
    m_painter.drawRoundedRect(rect, radius, radius);
    paintTexts(index);
}

void ScenePainter::paintTexts(int index)
{
    const Scene::Box &box = m_scene.boxes[index];
    const Swatch &swatch = m_picture.swatchOf(index);
    const QRectF inner =
        m_scene.layout.boxes[index].adjusted(Scene::padding, 0, -Scene::padding, 0);
    const QRectF header(inner.topLeft(), QSizeF(inner.width(), Scene::headerHeight));
    write(header, swatch.glyph, TextStyle::Title, swatch.ink, Qt::AlignLeft);
    write(header.adjusted(swatch.glyph.isEmpty() ? 0 : Scene::glyphWidth, 0, 0, 0), box.title,
          TextStyle::Title, swatch.ink, Qt::AlignLeft);
    if (m_zoom < smallestZoomForDetails)
        return;

    const auto lineRect = [&](size_t row) {
        return m_scene.rowRect(index, row).adjusted(Scene::padding, 0, -Scene::padding, 0);
    };
    for (size_t i = 0; i < box.rows.size(); ++i) {
        const Scene::Row &row = box.rows[i];
        const bool isLink = row.graph || (row.value && row.value == m_emphasis.selection.value);
        const Verdict verdict = m_picture.constantVerdicts.at(row.value);
        const QString mark =
            verdict > Verdict::Fallback ? m_theme.swatch(verdict).glyph : QString();
        write(lineRect(i), mark + row.label, TextStyle::Body, m_theme.faintText, Qt::AlignLeft);
        write(lineRect(i), row.text, TextStyle::Body, isLink ? m_theme.selection : m_theme.text,
              Qt::AlignRight);
    }
    if (const auto note = m_picture.groupNotes.find(index); note != m_picture.groupNotes.end())
        write(lineRect(1), note->second, TextStyle::Body, m_theme.text, Qt::AlignLeft);
    const QFontMetricsF small(m_fonts[size_t(TextStyle::Small)]);
    write(lineRect(box.rows.size()), small.elidedText(box.footer, Qt::ElideLeft, inner.width()),
          TextStyle::Small, m_theme.faintText, Qt::AlignLeft);
    if (box.caption.isEmpty())
        return;
    QRectF caption(0, 0, small.horizontalAdvance(box.caption) + 4, 12);
    caption.moveCenter({inner.center().x(), inner.bottom() + Scene::captionHeight - 7});
    m_painter.fillRect(caption, m_theme.background);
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
    // A control character in a name would make an SVG unreadable.
    QString printable = text;
    if (std::ranges::any_of(text, [](QChar sign) { return sign.unicode() < ' '; }))
        std::ranges::replace_if(
            printable, [](QChar sign) { return sign.unicode() < ' '; },
            QChar(QChar::ReplacementCharacter));
    m_painter.drawText(
        rect, int(alignment | Qt::AlignVCenter) | Qt::TextSingleLine | Qt::TextDontClip, printable);
}

} // namespace opmend
