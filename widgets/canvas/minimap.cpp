#include "minimap.h"

#include <QMouseEvent>
#include <QPainter>

namespace opmend {

Minimap::Minimap(QWidget *parent)
    : QWidget(parent)
{
    setCursor(Qt::PointingHandCursor);
    setAccessibleName(tr("Minimap"));
}

void Minimap::setPicture(const Picture &picture)
{
    m_picture = picture;
    m_boxes = {};
    update();
}

void Minimap::setView(const QRectF &visibleArea)
{
    m_visibleArea = visibleArea;
    update();
}

QTransform Minimap::fromScene() const
{
    constexpr double inset = 6;
    constexpr double largestScale = 0.12;
    const QRectF &bounds = m_picture.scene->layout.bounds;
    const double across =
        std::min((width() - 2 * inset) / std::max(bounds.width(), 1.0), largestScale);
    const double down =
        std::min((height() - 2 * inset) / std::max(bounds.height(), 1.0), largestScale);
    return QTransform::fromTranslate(width() / 2.0, inset)
        .scale(across, down)
        .translate(-bounds.center().x(), -bounds.top());
}

void Minimap::renderBoxes()
{
    m_boxes = QPixmap(size() * devicePixelRatioF());
    m_boxes.setDevicePixelRatio(devicePixelRatioF());
    m_boxes.fill(m_picture.theme.background);
    QPainter painter(&m_boxes);
    const QTransform transform = fromScene();
    for (size_t entry = m_picture.legend.size(); entry-- > 0;) {
        const Swatch &swatch = m_picture.legend[entry].swatch;
        QColor colour = swatch.fill;
        if (!swatch.standsOut)
            colour = mixed(colour, m_picture.theme.edge, 0.3);
        const QSizeF leastSize = swatch.standsOut ? QSizeF(5, 3) : QSizeF(1, 1);
        for (size_t box = 0; box < m_picture.boxEntries.size(); ++box) {
            if (m_picture.boxEntries[box] != entry)
                continue;
            const QRectF rect = transform.mapRect(m_picture.scene->layout.boxes[box]);
            painter.fillRect(QRectF(rect.topLeft(), rect.size().expandedTo(leastSize)), colour);
        }
    }
    painter.fillRect(0, 0, 1, height(), m_picture.theme.divider);
}

void Minimap::paintEvent(QPaintEvent *)
{
    QPainter painter(this);
    if (!m_picture.scene)
        return painter.fillRect(rect(), Theme::current().background);
    if (m_boxes.size() != size() * devicePixelRatioF())
        renderBoxes();
    painter.drawPixmap(0, 0, m_boxes);
    if (m_visibleArea.contains(m_picture.scene->layout.bounds))
        return;
    QRectF frame = fromScene().mapRect(m_visibleArea);
    frame.setHeight(std::max(frame.height(), 3.0));
    QColor tint = m_picture.theme.selection;
    painter.setPen(tint);
    tint.setAlpha(30);
    painter.setBrush(tint);
    painter.drawRect(frame & QRectF(rect().adjusted(1, 1, -2, -2)));
}

void Minimap::mousePressEvent(QMouseEvent *event)
{
    if (m_picture.scene)
        emit pointChosen(fromScene().inverted().map(event->position()));
}

void Minimap::mouseMoveEvent(QMouseEvent *event)
{
    mousePressEvent(event);
}

} // namespace opmend
