#include "canvas.h"

#include "core/model/queries.h"
#include "legend.h"
#include "minimap.h"

#include <QApplication>
#include <QMouseEvent>
#include <QScopedValueRollback>
#include <QScrollBar>
#include <QToolTip>

#include <cmath>

namespace opmend {

namespace {

constexpr double leastReadableZoom = 0.6;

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
    , m_legend(new Legend(viewport()))
    , m_minimap(new Minimap(viewport()))
{
    setFrameShape(QFrame::NoFrame);
    setAccessibleName(tr("Graph"));
    // Bars that come and go would resize the viewport in the middle of a zoom.
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOn);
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
    m_centre = {std::clamp(centre.x(), bounds.left(), bounds.right()),
                std::clamp(centre.y(), bounds.top(), bounds.bottom())};

    const QScopedValueRollback guard(m_isSettingScrollBars, true);
    const auto mirror = [&](QScrollBar *bar, double from, double to, double value, int page) {
        bar->setRange(int(from * m_zoom), int(to * m_zoom));
        bar->setPageStep(page);
        bar->setSingleStep(40);
        bar->setValue(int(value * m_zoom));
    };
    mirror(horizontalScrollBar(), bounds.left(), bounds.right(), m_centre.x(), viewport()->width());
    mirror(verticalScrollBar(), bounds.top(), bounds.bottom(), m_centre.y(), viewport()->height());
    m_minimap->setView(visibleArea(), viewport()->size());
    m_legend->move(8, viewport()->height() - m_legend->height() - 8);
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

void Canvas::showStart()
{
    const Scene &scene = *m_picture.scene;
    if (scene.boxes.empty() || fittingZoom() >= 0.75)
        return fitAll();
    const auto worst =
        std::ranges::min_element(m_picture.boxEntries) - m_picture.boxEntries.begin();
    const QRectF &bounds = scene.layout.bounds;
    QPointF centre =
        scene.layout.boxes[m_picture.swatchOf(int(worst)).standsOut ? worst : 0].center();
    centre.ry() = std::max(centre.y(), bounds.top() + viewport()->height() / 2.0 - 24);
    if (bounds.width() < viewport()->width() - 2 * m_minimap->width())
        centre.rx() = bounds.center().x();
    setView(centre, 1);
}

void Canvas::followEntry(int entry)
{
    const int count = int(m_picture.boxEntries.size());
    const int selected = m_picture.scene->boxOf(m_emphasis.selection);
    for (int step = 1; step <= count; ++step) {
        if (const int box = (selected + step) % count; m_picture.boxEntries[box] == entry) {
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
    else if (hit.box >= 0)
        title = m_picture.swatchOf(hit.box).title;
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
    painter.resetTransform();
    painter.setOpacity(1);
    if (m_overlay)
        m_overlay(painter);
}

void Canvas::resizeEvent(QResizeEvent *)
{
    setView(m_centre, m_zoom);
}

void Canvas::scrollContentsBy(int, int)
{
    if (!m_isSettingScrollBars)
        setView(QPointF(horizontalScrollBar()->value(), verticalScrollBar()->value()) / m_zoom,
                m_zoom);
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
        viewport()->setCursor(hit.tag || (hit.row && hit.row->graph) ? Qt::PointingHandCursor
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
    if (hit.tag)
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
    else
        emit placeClicked(placeOf(hit));
}

void Canvas::mouseDoubleClickEvent(QMouseEvent *event)
{
    mousePressEvent(event);
    // The release that follows is no click of its own.
    m_isDragging = true;
    const Scene::Hit hit = hitAt(event->position());
    if (hit.box >= 0 && m_zoom < leastReadableZoom)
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
