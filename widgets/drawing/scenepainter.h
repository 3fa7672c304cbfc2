// Draws a picture for the canvas, the comparison and exports.
#pragma once

#include "picture.h"

#include <QPainter>

namespace opmend {

struct Emphasis
{
    Place selection;
    std::set<NodeId> nodes; ///< All that are selected, the selection's own too.
    std::set<ValueId> path; ///< If not empty, all else is dimmed.
    ValueId hovered;
};

/// Draws only what lies in `area`, and with less detail at a small zoom. The painter's transform is
/// in scene units. It keeps references to its arguments.
class ScenePainter
{
public:
    ScenePainter(QPainter &painter, const Picture &picture, double zoom,
                 const Emphasis &emphasis = {});

    void paint(const QRectF &area);

private:
    void paintFrames(const QRectF &area);
    void paintFrameTitles(const QRectF &area);
    void paintChevron(QPointF centre, bool isOpen, const QColor &colour);
    void paintCard(int index);
    void paintCut(int index);
    void paintLargeTitle(int index);
    void paintRoutes(const Layout::Band &band, const QRectF &area);
    void paintRoute(const Layout::Route &route, const QColor &colour, double width);
    void paintBox(int index);
    void paintTexts(int index);
    void paintTag(const Layout::Tag &tag);
    void paintFromAfar(const QRectF &area);
    void write(const QRectF &rect, const QString &text, TextStyle style, const QColor &colour,
               Qt::Alignment alignment);
    QColor groundAt(QPointF point) const;
    QColor headerColour(int box) const;
    bool isOnPath(int box) const;
    bool isSelected(int box) const;

    QPainter &m_painter;
    const Picture &m_picture;
    const Scene &m_scene;
    const Theme &m_theme;
    double m_zoom;
    const Emphasis &m_emphasis;
    int m_selectedBox;
    std::set<ValueId> m_litValues;
    std::array<QFont, 3> m_fonts;
};

} // namespace opmend
