// What mouse and keys do on a canvas that is edited.
#pragma once

#include "canvas.h"

namespace opmend {

/// Ctrl+click and Shift+drag select many, dragging from the dot under a box makes a connection, and
/// the arrows walk the graph.
class EditGestures : public QObject
{
    Q_OBJECT

public:
    explicit EditGestures(Canvas *canvas);

signals:
    void boxToggled(int box);
    void boxesEnclosed(const std::vector<int> &boxes);
    void boxWalkedTo(int box, bool extendsSelection);
    /// `box` is -1 on the empty canvas.
    void connectionDropped(opmend::ValueId source, int box, QPoint globalPosition);

protected:
    bool eventFilter(QObject *watched, QEvent *event) override;

private:
    struct Handle
    {
        ValueId value;
        QPointF centre;
    };

    std::vector<Handle> handlesOf(int box) const;
    int selectedBox() const;
    bool press(const QMouseEvent &event);
    bool move(const QMouseEvent &event);
    bool release(const QMouseEvent &event);
    bool walk(const QKeyEvent &event);
    void paint(QPainter &painter) const;

    Canvas *m_canvas;
    QPointF m_pointer;
    std::optional<QPointF> m_anchor; ///< Where a drag began, in the scene.
    ValueId m_source;                ///< Empty while the drag is a frame.
};

} // namespace opmend
