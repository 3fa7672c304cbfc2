// Shows a model before and after its edits.
#pragma once

#include "core/diagnosis/figures.h"
#include "widgets/drawing/picture.h"

#include <QSplitter>

class QTreeWidget;

namespace opmend {

class Canvas;

/// Two models side by side, with what differs marked.
struct Comparison
{
    std::array<Picture, 2> pictures;
    std::array<DiffSide, 2> sides;
    std::vector<Figure> figures;

    /// Takes long; call it off the UI thread.
    static Comparison of(const Model &before, const Model &after, const ProfilePtr &target,
                         const Theme &theme, const TextMeasure &measure,
                         const Cancellation &cancellation);
};

/// Two canvases that pan together, and a table of figures.
class ComparisonView : public QSplitter
{
    Q_OBJECT

public:
    explicit ComparisonView(QWidget *parent = nullptr);

    void setComparison(Comparison comparison);
    bool isReady() const { return m_comparison.pictures[0].scene != nullptr; }
    Canvas *canvas(size_t side) const { return m_canvases[side]; }
    /// A 16:9 slide of what both canvases show, with the table.
    Result<> exportSlide(const QString &path) const;

private:
    void follow(size_t leader);
    void paintSide(QPainter &painter, size_t side, const QRectF &frame) const;
    void paintFigures(QPainter &painter, const QRectF &frame) const;

    Comparison m_comparison;
    std::array<Canvas *, 2> m_canvases{};
    QTreeWidget *m_table;
    bool m_isFollowing = false;
};

} // namespace opmend
