// Shows a picture: pans, zooms and reports what is clicked.
#pragma once

#include "widgets/drawing/scenepainter.h"

#include <QAbstractScrollArea>

namespace opmend {

class Legend;
class Minimap;

class Canvas : public QAbstractScrollArea
{
    Q_OBJECT

public:
    explicit Canvas(QWidget *parent = nullptr);

    const Picture &picture() const { return m_picture; }
    /// With `holdsStill`, the box nearest the centre stays where it is on screen.
    void setPicture(Picture picture, bool holdsStill);
    const Emphasis &emphasis() const { return m_emphasis; }
    void setEmphasis(Emphasis emphasis);
    /// Painted over the picture, in viewport coordinates.
    void setOverlay(std::function<void(QPainter &)> overlay) { m_overlay = std::move(overlay); }

    double zoom() const { return m_zoom; }
    QPointF centre() const { return m_centre; }
    QRectF visibleArea() const;
    QPointF toViewport(QPointF scenePoint) const;

    QPointF toScene(QPointF viewportPoint) const;
    Scene::Hit hitAt(QPointF viewportPoint) const;
    void setView(QPointF centre, double zoom);
    void zoomBy(double factor);
    void fitAll();
    /// At a readable zoom.
    void centreOn(int box);
    /// All of it if that can be read, and else its top.
    void showFrame(int frame);
    /// All of a small graph; else this box or, for -1, the first input.
    void showStart(int box);

signals:
    void placeClicked(opmend::Place place);
    void groupClicked(int box);
    void frameClicked(int frame);
    void scopeToggled(int scope);
    void boxActivated(int box);
    void placeFollowed(opmend::Place place);
    void graphEntered(opmend::GraphId graph);
    void menuRequested(QPoint globalPosition);
    void viewChanged();

protected:
    bool viewportEvent(QEvent *event) override;
    void paintEvent(QPaintEvent *event) override;
    void resizeEvent(QResizeEvent *event) override;
    void leaveEvent(QEvent *event) override;
    void wheelEvent(QWheelEvent *event) override;
    void mousePressEvent(QMouseEvent *event) override;
    void mouseMoveEvent(QMouseEvent *event) override;
    void mouseReleaseEvent(QMouseEvent *event) override;
    void mouseDoubleClickEvent(QMouseEvent *event) override;
    void contextMenuEvent(QContextMenuEvent *event) override;

private:
    void emitClick(const Scene::Hit &hit);
    Place placeOf(const Scene::Hit &hit) const;
    QString toolTipFor(const Scene::Hit &hit) const;
    void zoomAround(QPointF viewportPoint, double factor);
    double fittingZoom() const;
    void hover(ValueId value);
    void placeMargins();
    void followEntry(int entry);

    Picture m_picture;
    Emphasis m_emphasis;
    std::function<void(QPainter &)> m_overlay;
    Legend *m_legend;
    Minimap *m_minimap;
    QPointF m_centre;
    double m_zoom = 1;
    QPointF m_pressPosition;
    QPointF m_centreAtPress;
    bool m_isDragging = false;
};

} // namespace opmend
