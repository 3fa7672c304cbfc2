#include "minimap.h"

#include <QMouseEvent>
#include <QPainter>

namespace opmend {

Minimap::Minimap(QWidget *parent)
    : QWidget(parent)
{
    setCursor(Qt::PointingHandCursor);
    setAccessibleName(tr("Minimap"));
    hide();
}

void Minimap::setPicture(const Picture &picture)
{
    m_picture = picture;
    m_boxes = {};
    update();
}

void Minimap::setView(const QRectF &visibleArea, QSize viewport)
{
    constexpr int stripWidth = 84;
    constexpr int margin = 8;
    const QRectF bounds = m_picture.scene ? m_picture.scene->layout.bounds : QRectF();
    m_visibleArea = visibleArea;
    setVisible(!bounds.isEmpty() && !visibleArea.contains(bounds)
               && viewport.width() > 3 * stripWidth);
    if (isHidden())
        return;
    const double natural = stripWidth * bounds.height() / bounds.width();
    setGeometry(viewport.width() - stripWidth - margin, margin, stripWidth,
                int(std::min(std::max(natural, 60.0), viewport.height() - 2.0 * margin)));
    update();
}

QTransform Minimap::fromScene() const
{
    constexpr double inset = 5;
    const QRectF &bounds = m_picture.scene->layout.bounds;
    return QTransform::fromTranslate(inset, inset)
        .scale((width() - 2 * inset) / bounds.width(), (height() - 2 * inset) / bounds.height())
        .translate(-bounds.left(), -bounds.top());
}

void Minimap::renderBoxes()
{
    m_boxes = QPixmap(size() * devicePixelRatioF());
    m_boxes.setDevicePixelRatio(devicePixelRatioF());
    m_boxes.fill(m_picture.theme.box);
    QPainter painter(&m_boxes);
    const QTransform transform = fromScene();
    for (size_t entry = m_picture.legend.size(); entry-- > 0;) {
        const Swatch &swatch = m_picture.legend[entry].swatch;
        QColor colour = swatch.fill;
        if (!swatch.standsOut)
            colour = m_picture.theme.isDark ? colour.lighter(140) : colour.darker(118);
        const QSizeF leastSize = swatch.standsOut ? QSizeF(5, 3) : QSizeF(1, 1);
        for (size_t box = 0; box < m_picture.boxEntries.size(); ++box) {
            if (m_picture.boxEntries[box] != entry)
                continue;
            const QRectF rect = transform.mapRect(m_picture.scene->layout.boxes[box]);
            painter.fillRect(QRectF(rect.topLeft(), rect.size().expandedTo(leastSize)), colour);
        }
    }
    painter.setPen(m_picture.theme.border);
    painter.drawRect(rect().adjusted(0, 0, -1, -1));
}

void Minimap::paintEvent(QPaintEvent *)
{
    if (m_boxes.size() != size() * devicePixelRatioF())
        renderBoxes();
    QPainter painter(this);
    painter.drawPixmap(0, 0, m_boxes);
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
    emit pointChosen(fromScene().inverted().map(event->position()));
}

void Minimap::mouseMoveEvent(QMouseEvent *event)
{
    mousePressEvent(event);
}

} // namespace opmend
