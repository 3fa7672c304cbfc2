#include "canvas.h"

#include "core/model/queries.h"
#include "legend.h"
#include "minimap.h"
#include "widgets/drawing/landmarkpainter.h"

#include <QApplication>
#include <QMouseEvent>
#include <QToolTip>

#include <cmath>
#include <numeric>

namespace opmend {

namespace {

constexpr double leastReadableZoom = 0.6;
constexpr double leastZoomForHovering = 0.25;

/// How far the box nearest to `point` has moved, among those that both scenes have.
QPointF shiftNear(QPointF point, const Scene &before, const Scene &now)
{
    QPointF shift;
    double nearest = INFINITY;
    for (size_t i = 0; i < before.boxes.size(); ++i) {
        const QPointF position = before.layout.boxes[i].center();
        const Scene::Box &box = before.boxes[i];
        const int same = box.kind == Scene::Box::Kind::Output ? -1 : now.boxOf(box.place);
        if (same >= 0 && (position - point).manhattanLength() < nearest) {
            nearest = (position - point).manhattanLength();
            shift = now.layout.boxes[same].center() - position;
        }
    }
    return shift;
}

} // namespace

Canvas::Canvas(QWidget *parent)
    : QAbstractScrollArea(parent)
    , m_legend(new Legend(this))
    , m_minimap(new Minimap(this))
{
    setFrameShape(QFrame::NoFrame);
    setAccessibleName(tr("Graph"));
    // The minimap is the scroll bar.
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    viewport()->setMouseTracking(true);
    viewport()->setAttribute(Qt::WA_OpaquePaintEvent);
    connect(m_minimap, &Minimap::pointChosen, this,
            [this](QPointF point) { setView(point, m_zoom); });
    connect(m_legend, &Legend::entryClicked, this, &Canvas::followEntry);
}

void Canvas::setPicture(Picture picture, bool holdsStill)
{
    const ScenePtr before = std::exchange(m_picture, std::move(picture)).scene;
    QPointF shift;
    if (holdsStill && before && before != m_picture.scene)
        shift = shiftNear(m_centre, *before, *m_picture.scene);
    m_legend->setPicture(m_picture);
    m_minimap->setPicture(m_picture);
    placeMargins();
    setView(m_centre + shift, m_zoom);
}

void Canvas::setEmphasis(Emphasis emphasis)
{
    m_emphasis = std::move(emphasis);
    viewport()->update();
}

QRectF Canvas::visibleArea() const
{
    return {toScene({0, 0}), toScene(QRectF(viewport()->rect()).bottomRight())};
}

QPointF Canvas::toViewport(QPointF scenePoint) const
{
    return (scenePoint - m_centre) * m_zoom + QRectF(viewport()->rect()).center();
}

QPointF Canvas::toScene(QPointF viewportPoint) const
{
    return (viewportPoint - QRectF(viewport()->rect()).center()) / m_zoom + m_centre;
}

void Canvas::setView(QPointF centre, double zoom)
{
    if (!m_picture.scene)
        return;
    const QRectF &bounds = m_picture.scene->layout.bounds;
    m_zoom = std::clamp(zoom, std::min(fittingZoom(), 0.1), 4.0);
    // Some of the graph stays in view.
    const double slack = viewport()->height() / m_zoom / 3;
    m_centre = {std::clamp(centre.x(), bounds.left(), bounds.right()),
                std::clamp(centre.y(), bounds.top() - slack, bounds.bottom() + slack)};
    m_minimap->setView(visibleArea());
    viewport()->update();
    emit viewChanged();
}

double Canvas::fittingZoom() const
{
    const QSizeF size = m_picture.scene->layout.bounds.size().expandedTo({1, 1});
    return std::min(std::max(viewport()->width() - 40, 40) / size.width(),
                    std::max(viewport()->height() - 60, 40) / size.height());
}

void Canvas::zoomBy(double factor)
{
    setView(m_centre, m_zoom * factor);
    if (!m_picture.scene)
        return;
    // Zooming out near an end would leave half of the view empty.
    const QRectF &bounds = m_picture.scene->layout.bounds;
    const double half = std::min((viewport()->height() / 2.0 - 20) / m_zoom, bounds.height() / 2);
    setView({m_centre.x(),
             std::min(std::max(m_centre.y(), bounds.top() + half), bounds.bottom() - half)},
            m_zoom);
}

void Canvas::zoomAround(QPointF viewportPoint, double factor)
{
    const QPointF anchor = toScene(viewportPoint);
    setView(m_centre, m_zoom * factor);
    setView(m_centre + anchor - toScene(viewportPoint), m_zoom);
}

void Canvas::fitAll()
{
    if (m_picture.scene)
        setView(m_picture.scene->layout.bounds.center(), std::min(fittingZoom(), 1.0));
}

void Canvas::centreOn(int box)
{
    setView(m_picture.scene->layout.boxes[box].center(), m_zoom < leastReadableZoom ? 1 : m_zoom);
}

void Canvas::showFrame(int frame)
{
    constexpr double margin = 24;
    const QRectF rect =
        m_picture.scene->layout.frames[frame].adjusted(-margin, -margin, margin, margin);
    const double zoom = std::clamp(viewport()->width() / rect.width(), leastReadableZoom,
                                   std::max(m_zoom, leastReadableZoom));
    const QSizeF room = QSizeF(viewport()->size()) / zoom;
    const QPointF corner = rect.topLeft() + QPointF(room.width(), room.height()) / 2;
    // Of a frame that is too wide, the title's side shows.
    setView({std::min(rect.center().x(), corner.x()), std::min(rect.center().y(), corner.y())},
            zoom);
}

void Canvas::showStart(int box)
{
    const Scene &scene = *m_picture.scene;
    if (scene.boxes.empty() || fittingZoom() >= 0.75)
        return fitAll();
    const QRectF &bounds = scene.layout.bounds;
    const QRectF &rect = scene.layout.boxes[box < 0 ? scene.startBox() : box];
    // A little smaller, if that brings what is beside it into view.
    const QRectF row(bounds.left(), rect.top() - 300, bounds.width(), 800);
    const double zoom =
        std::clamp((viewport()->width() - 40) / scene.extentIn(row).width(), 0.7, 1.0);
    const QSizeF half = (QSizeF(viewport()->size()) / 2 - QSizeF(20, 20)) / zoom;
    // An input has nothing above it that matters, and no side of the view is left empty.
    QPointF centre = rect.center();
    if (box < 0 || scene.boxes[box].kind == Scene::Box::Kind::Input)
        centre.ry() = rect.top() + half.height();
    centre.ry() = std::max(std::min(centre.y(), bounds.bottom() - half.height()),
                           bounds.top() + half.height());
    const QRectF beside = scene.extentIn(
        {bounds.left(), centre.y() - half.height(), bounds.width(), 2 * half.height()});
    centre.rx() =
        beside.width() <= 2 * half.width()
            ? beside.center().x()
            : std::midpoint(centre.x(), std::clamp(centre.x(), beside.left() + half.width(),
                                                   beside.right() - half.width()));
    setView(centre, zoom);
}

void Canvas::hover(ValueId value)
{
    if (std::exchange(m_emphasis.hovered, value) != value)
        viewport()->update();
}

/// Beside the graph, so that neither covers a node.
void Canvas::placeMargins()
{
    const int room = width() - Minimap::stripWidth;
    const int rows = m_legend->heightForWidth(room);
    setViewportMargins(0, 0, Minimap::stripWidth, rows);
    m_legend->setGeometry(0, height() - rows, room, rows);
    m_minimap->setGeometry(room, 0, Minimap::stripWidth, height());
}

void Canvas::followEntry(int entry)
{
    const int count = int(m_picture.boxEntries.size());
    const int selected = m_picture.scene->boxOf(m_emphasis.selection);
    for (int step = 1; step <= count; ++step) {
        if (const int box = (selected + step) % count;
            m_picture.swatchOf(box).title == m_picture.legend[entry].swatch.title) {
            emit placeFollowed(m_picture.scene->boxes[box].place);
            return;
        }
    }
}

Scene::Hit Canvas::hitAt(QPointF viewportPoint) const
{
    return m_picture.scene ? m_picture.scene->hitTest(toScene(viewportPoint), 4 / m_zoom)
                           : Scene::Hit();
}

Place Canvas::placeOf(const Scene::Hit &hit) const
{
    if (hit.row && hit.row->value)
        return {m_picture.scene->boxes[hit.box].place.node, hit.row->value};
    return hit.box >= 0 ? m_picture.scene->boxes[hit.box].place : Place{{}, hit.edge};
}

QString Canvas::toolTipFor(const Scene::Hit &hit) const
{
    if (hit.frame >= 0)
        return tr("Double-click to collapse.");
    const Place place = placeOf(hit);
    if (!place)
        return {};
    if (hit.box >= 0 && m_picture.scene->boxes[hit.box].kind == Scene::Box::Kind::Group)
        return tr("Double-click to expand.");
    const Model &model = m_picture.scene->model;
    const QString name =
        place.value ? display(model.value(place.value).name) : nodeLabel(model, place.node);
    QString title;
    if (hit.tag)
        title = tr("Click to go to the other end.");
    else if (hit.box >= 0 && place.node)
        title = (kindTitle(m_picture.scene->boxes[hit.box].operatorKind) + "<br>"
                 + m_picture.swatchOf(hit.box).title);
    return "<nobr><b>" + name.left(200).toHtmlEscaped() + "</b></nobr>"
           + (title.isEmpty() ? "" : "<br>" + title);
}

bool Canvas::viewportEvent(QEvent *event)
{
    if (event->type() == QEvent::ToolTip) {
        const auto *help = static_cast<QHelpEvent *>(event);
        QToolTip::showText(help->globalPos(), toolTipFor(hitAt(help->pos())), viewport());
        return true;
    }
    if (event->type() == QEvent::NativeGesture) {
        const auto *gesture = static_cast<QNativeGestureEvent *>(event);
        if (gesture->gestureType() == Qt::ZoomNativeGesture)
            zoomAround(gesture->position(), 1 + gesture->value());
        return true;
    }
    return QAbstractScrollArea::viewportEvent(event);
}

void Canvas::paintEvent(QPaintEvent *event)
{
    QPainter painter(viewport());
    painter.fillRect(event->rect(),
                     m_picture.scene ? m_picture.theme.background : Theme::current().background);
    if (!m_picture.scene)
        return;
    // Whole pixels keep lines crisp.
    const QPointF origin = toViewport({0, 0});
    painter.translate(std::round(origin.x()) + 0.5, std::round(origin.y()) + 0.5);
    painter.scale(m_zoom, m_zoom);
    const QRectF dirty = event->rect().adjusted(-6, -6, 6, 6);
    ScenePainter(painter, m_picture, m_zoom, m_emphasis)
        .paint({toScene(dirty.topLeft()), toScene(dirty.bottomRight())});
    const QTransform fromScene = painter.worldTransform();
    painter.resetTransform();
    painter.setOpacity(1);
    paintLandmarks(painter, m_picture, fromScene, viewport()->rect());
    if (m_overlay)
        m_overlay(painter);
}

void Canvas::resizeEvent(QResizeEvent *)
{
    placeMargins();
    setView(m_centre, m_zoom);
}

void Canvas::leaveEvent(QEvent *)
{
    hover({});
}

void Canvas::wheelEvent(QWheelEvent *event)
{
    if (event->modifiers() & Qt::ControlModifier)
        return zoomAround(event->position(), std::pow(1.2, event->angleDelta().y() / 120.0));
    QPoint delta = event->pixelDelta().isNull() ? event->angleDelta() : event->pixelDelta();
    if (event->modifiers() & Qt::ShiftModifier)
        delta = delta.transposed();
    setView(m_centre - QPointF(delta) / m_zoom, m_zoom);
}

void Canvas::mousePressEvent(QMouseEvent *event)
{
    m_pressPosition = event->position();
    m_centreAtPress = m_centre;
    m_isDragging = false;
}

void Canvas::mouseMoveEvent(QMouseEvent *event)
{
    if (!(event->buttons() & (Qt::LeftButton | Qt::MiddleButton))) {
        const Scene::Hit hit = hitAt(event->position());
        hover(m_zoom < leastZoomForHovering ? ValueId() : hit.edge);
        viewport()->setCursor(hit.tag || hit.isOnChevron || (hit.row && hit.row->graph)
                                  ? Qt::PointingHandCursor
                                  : Qt::ArrowCursor);
        return;
    }
    const QPointF travel = event->position() - m_pressPosition;
    m_isDragging = m_isDragging || travel.manhattanLength() >= QApplication::startDragDistance();
    if (m_isDragging) {
        viewport()->setCursor(Qt::ClosedHandCursor);
        setView(m_centreAtPress - travel / m_zoom, m_zoom);
    }
}

void Canvas::mouseReleaseEvent(QMouseEvent *event)
{
    viewport()->unsetCursor();
    if (std::exchange(m_isDragging, false) || event->button() != Qt::LeftButton)
        return;
    const Scene::Hit hit = hitAt(event->position());
    if (hit.isOnChevron)
        emit scopeToggled(hit.frame >= 0 ? m_picture.scene->frames[hit.frame].scope
                                         : m_picture.scene->boxes[hit.box].scope);
    else if (hit.tag)
        emit placeFollowed(m_picture.scene->boxes[hit.tag->farBox].place);
    else if (hit.row && hit.row->value && m_picture.scene->boxes[hit.box].scope >= 0)
        emit placeFollowed({m_picture.scene->model.value(hit.row->value).producer, hit.row->value});
    else if (hit.row && hit.row->graph)
        emit graphEntered(hit.row->graph);
    else
        emitClick(hit);
}

void Canvas::emitClick(const Scene::Hit &hit)
{
    if (hit.box >= 0 && m_picture.scene->boxes[hit.box].kind == Scene::Box::Kind::Group)
        emit groupClicked(hit.box);
    else if (hit.frame >= 0)
        emit frameClicked(hit.frame);
    else
        emit placeClicked(placeOf(hit));
}

void Canvas::mouseDoubleClickEvent(QMouseEvent *event)
{
    mousePressEvent(event);
    // The release that follows is no click of its own.
    m_isDragging = true;
    const Scene::Hit hit = hitAt(event->position());
    // The first of the two clicks has toggled it already.
    if (hit.isOnChevron)
        return;
    if (hit.frame >= 0)
        emit scopeToggled(m_picture.scene->frames[hit.frame].scope);
    else if (hit.box >= 0 && m_zoom < leastReadableZoom)
        centreOn(hit.box);
    else if (hit.box >= 0)
        emit boxActivated(hit.box);
}

void Canvas::contextMenuEvent(QContextMenuEvent *event)
{
    const Scene::Hit hit = hitAt(event->pos());
    const bool isOneOfMany =
        m_emphasis.nodes.size() > 1 && m_emphasis.nodes.contains(placeOf(hit).node);
    if (event->reason() == QContextMenuEvent::Mouse && !isOneOfMany)
        emitClick(hit);
    emit menuRequested(event->globalPos());
}

} // namespace opmend
