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
    static constexpr int stripWidth = 56;

    explicit Minimap(QWidget *parent);

    void setPicture(const Picture &picture);
    void setView(const QRectF &visibleArea);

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
