#include "editgestures.h"

#include <QKeyEvent>
#include <QMouseEvent>

namespace opmend {
namespace {

constexpr double handleRadius = 5;
constexpr double leastZoomForHandles = 0.5;

} // namespace

EditGestures::EditGestures(Canvas *canvas)
    : QObject(canvas)
    , m_canvas(canvas)
{
    canvas->installEventFilter(this);
    canvas->viewport()->installEventFilter(this);
    canvas->setOverlay([this](QPainter &painter) { paint(painter); });
}

bool EditGestures::eventFilter(QObject *watched, QEvent *event)
{
    if (event->type() == QEvent::KeyPress && watched == m_canvas)
        return m_canvas->picture().scene && walk(*static_cast<QKeyEvent *>(event));
    const bool isMouse = event->type() == QEvent::MouseButtonPress
                         || event->type() == QEvent::MouseMove
                         || event->type() == QEvent::MouseButtonRelease;
    if (!isMouse || watched == m_canvas || !m_canvas->picture().scene)
        return false;
    const auto &mouse = *static_cast<QMouseEvent *>(event);
    if (event->type() == QEvent::MouseButtonPress)
        return press(mouse);
    if (event->type() == QEvent::MouseMove)
        return move(mouse);
    return release(mouse);
}

std::vector<EditGestures::Handle> EditGestures::handlesOf(int box) const
{
    const Scene &scene = *m_canvas->picture().scene;
    if (box < 0 || m_canvas->zoom() < leastZoomForHandles
        || scene.boxes[box].kind == Scene::Box::Kind::Group)
        return {};
    const Place &place = scene.boxes[box].place;
    std::vector<ValueId> values =
        place.node ? scene.model.node(place.node).outputs : std::vector{place.value};
    std::erase(values, ValueId());
    const QRectF &rect = scene.layout.boxes[box];
    std::vector<Handle> handles;
    for (const ValueId value : values) {
        const double share = double(handles.size() + 1) / double(values.size() + 1);
        handles.push_back(
            {value, m_canvas->toViewport({rect.left() + share * rect.width(), rect.bottom()})});
    }
    return handles;
}

int EditGestures::selectedBox() const
{
    const Emphasis &emphasis = m_canvas->emphasis();
    return m_canvas->picture().scene->boxOf(emphasis.selection || emphasis.nodes.empty()
                                                ? emphasis.selection
                                                : Place{*emphasis.nodes.rbegin()});
}

bool EditGestures::press(const QMouseEvent &event)
{
    if (event.button() != Qt::LeftButton)
        return false;
    m_pointer = event.position();
    m_source = {};
    const int box = m_canvas->hitAt(m_pointer - QPointF(0, 2 * handleRadius)).box;
    const double reach = 3 * handleRadius * std::min(m_canvas->zoom() + 0.2, 1.0);
    for (const Handle &handle : handlesOf(box)) {
        if (QLineF(handle.centre, m_pointer).length() <= reach)
            m_source = handle.value;
    }
    if (m_source || (event.modifiers() & (Qt::ShiftModifier | Qt::ControlModifier)))
        m_anchor = m_canvas->toScene(m_pointer);
    return m_anchor.has_value();
}

bool EditGestures::move(const QMouseEvent &event)
{
    const QPointF lift(0, 2 * handleRadius);
    const QPointF former = std::exchange(m_pointer, event.position());
    if (m_anchor) {
        // Past the edge, the view follows.
        const QRectF area = m_canvas->viewport()->rect();
        const QPointF inside(std::clamp(m_pointer.x(), area.left(), area.right()),
                             std::clamp(m_pointer.y(), area.top(), area.bottom()));
        m_canvas->setView(m_canvas->centre() + (m_pointer - inside) / m_canvas->zoom(),
                          m_canvas->zoom());
    } else if (m_canvas->zoom() >= leastZoomForHandles
               && m_canvas->hitAt(former - lift).box != m_canvas->hitAt(m_pointer - lift).box) {
        m_canvas->viewport()->update();
    }
    return m_anchor.has_value();
}

bool EditGestures::release(const QMouseEvent &event)
{
    if (!m_anchor)
        return false;
    const QPointF start = *std::exchange(m_anchor, std::nullopt);
    const int box = m_canvas->hitAt(event.position()).box;
    const bool isClick =
        QLineF(m_canvas->toViewport(start), event.position()).length() < 3 * handleRadius;
    m_canvas->viewport()->update();
    if (m_source && !isClick)
        emit connectionDropped(m_source, box, event.globalPosition().toPoint());
    else if (!isClick)
        emit boxesEnclosed(m_canvas->picture().scene->boxesIn(
            QRectF(start, m_canvas->toScene(event.position())).normalized()));
    else if (box >= 0 && m_source)
        emit boxWalkedTo(box, false);
    else if (box >= 0)
        emit boxToggled(box);
    return true;
}

bool EditGestures::walk(const QKeyEvent &event)
{
    const Scene &scene = *m_canvas->picture().scene;
    const int box = selectedBox();
    if ((event.key() == Qt::Key_Return || event.key() == Qt::Key_Enter) && box >= 0) {
        emit m_canvas->boxActivated(box);
        return true;
    }
    const QMap<int, Qt::ArrowType> directions{{Qt::Key_Up, Qt::UpArrow},
                                              {Qt::Key_Down, Qt::DownArrow},
                                              {Qt::Key_Left, Qt::LeftArrow},
                                              {Qt::Key_Right, Qt::RightArrow}};
    if (!directions.contains(event.key()))
        return false;
    if (const int next = box < 0 ? scene.nearestBox(m_canvas->centre())
                                 : scene.neighbour(box, directions[event.key()]);
        next >= 0)
        emit boxWalkedTo(next, event.modifiers().testFlag(Qt::ShiftModifier));
    return true;
}

void EditGestures::paint(QPainter &painter) const
{
    const Theme &theme = m_canvas->picture().theme;
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen(theme.selection, 2));
    if (m_anchor && m_source) {
        painter.drawLine(m_canvas->toViewport(*m_anchor), m_pointer);
    } else if (m_anchor) {
        painter.setBrush(
            QColor(theme.selection.red(), theme.selection.green(), theme.selection.blue(), 30));
        painter.drawRect(QRectF(m_canvas->toViewport(*m_anchor), m_pointer));
    }
    painter.setBrush(theme.box);
    for (const int box :
         {selectedBox(), m_canvas->hitAt(m_pointer - QPointF(0, 2 * handleRadius)).box}) {
        for (const Handle &handle : handlesOf(box))
            painter.drawEllipse(handle.centre, handleRadius, handleRadius);
    }
}

} // namespace opmend
