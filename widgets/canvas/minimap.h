// The whole graph in a strip.
#pragma once

#include "widgets/drawing/picture.h"

#include <QWidget>

namespace opmend {

/// Models are far taller than wide, so the two axes have their own scales.
class Minimap : public QWidget
{
    Q_OBJECT

public:
    explicit Minimap(QWidget *parent);

    void setPicture(const Picture &picture);
    /// Sizes itself for a viewport, and hides when that shows everything.
    void setView(const QRectF &visibleArea, QSize viewport);

signals:
    void pointChosen(QPointF scenePoint);

protected:
    void paintEvent(QPaintEvent *event) override;
    void mousePressEvent(QMouseEvent *event) override;
    void mouseMoveEvent(QMouseEvent *event) override;

private:
    QTransform fromScene() const;
    void renderBoxes();

    Picture m_picture;
    QRectF m_visibleArea;
    QPixmap m_boxes;
};

} // namespace opmend
