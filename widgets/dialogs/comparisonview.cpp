#include "comparisonview.h"

#include "widgets/canvas/canvas.h"
#include "widgets/drawing/export.h"
#include "widgets/drawing/legendpainter.h"

#include <QBoxLayout>
#include <QHeaderView>
#include <QLabel>
#include <QScopedValueRollback>
#include <QTreeWidget>

#include <cmath>

namespace opmend {
namespace {

QString sideTitle(size_t side)
{
    return side == 0 ? ComparisonView::tr("Before") : ComparisonView::tr("After");
}

} // namespace

Comparison Comparison::of(const Model &before, const Model &after, const ProfilePtr &target,
                          const Theme &theme, const TextMeasure &measure,
                          const Cancellation &cancellation)
{
    const std::array diagnoses{diagnose(before, {target}), diagnose(after, {target})};
    Comparison comparison{.figures = compareFigures(diagnoses[0], diagnoses[1])};
    std::tie(comparison.sides[0], comparison.sides[1]) = diffModels(before, after);
    for (size_t side = 0; side < 2; ++side) {
        const Model &model = diagnoses[side].model;
        const auto scene = std::make_shared<const Scene>(buildScene(
            model, *diagnoses[side].analysis, {model.mainGraph()}, measure, cancellation));
        comparison.pictures[side] =
            Picture::byChange(scene, comparison.sides[side], side == 0, theme);
    }
    return comparison;
}

ComparisonView::ComparisonView(QWidget *parent)
    : QSplitter(parent)
    , m_table(new QTreeWidget)
{
    for (size_t side = 0; side < 2; ++side) {
        Canvas *canvas = m_canvases[side] = new Canvas;
        auto *column = new QVBoxLayout(new QWidget(this));
        column->setContentsMargins({});
        column->addWidget(new QLabel("<b>" + sideTitle(side) + "</b>"));
        column->addWidget(canvas);
        setStretchFactor(int(side), 1);
        connect(canvas, &Canvas::viewChanged, this, [this, side] { follow(side); });
        const auto select = [this, side](Place place) {
            m_canvases[side]->setEmphasis({place});
            m_canvases[1 - side]->setEmphasis(
                {{m_comparison.sides[side].counterparts.at(place.node)}});
        };
        connect(canvas, &Canvas::placeClicked, this, select);
        connect(canvas, &Canvas::placeFollowed, this, [canvas, select](Place place) {
            select(place);
            canvas->centreOn(canvas->picture().scene->boxOf(place));
        });
    }
    m_table->setHeaderLabels({{}, sideTitle(0), sideTitle(1)});
    m_table->setRootIsDecorated(false);
    m_table->header()->setStretchLastSection(false);
    m_table->header()->setSectionResizeMode(QHeaderView::ResizeToContents);
    m_table->header()->setSectionResizeMode(0, QHeaderView::Stretch);
    addWidget(m_table);
    setSizes({450, 450, 270});
}

void ComparisonView::setComparison(Comparison comparison)
{
    m_comparison = std::move(comparison);
    m_table->clear();
    for (const Figure &figure : m_comparison.figures) {
        auto *item = new QTreeWidgetItem(
            m_table, {figure.title, figure.text(figure.before), figure.text(figure.after)});
        QFont font = m_table->font();
        font.setBold(!figure.isOperator);
        item->setFont(0, font);
        item->setTextAlignment(1, Qt::AlignRight);
        item->setTextAlignment(2, Qt::AlignRight);
    }
    {
        const QScopedValueRollback guard(m_isFollowing, true);
        for (size_t side = 0; side < 2; ++side)
            m_canvases[side]->setPicture(m_comparison.pictures[side], false);
    }
    m_canvases[0]->showStart();
    m_canvases[0]->setView(m_canvases[0]->centre(), std::min(m_canvases[0]->zoom(), 0.7));
}

/// The graphs differ in size, so they are aligned at the nearest node that both have.
void ComparisonView::follow(size_t leader)
{
    if (m_isFollowing || !isReady())
        return;
    const QScopedValueRollback guard(m_isFollowing, true);
    const Scene &from = *m_comparison.pictures[leader].scene;
    const Scene &to = *m_comparison.pictures[1 - leader].scene;
    const QPointF centre = m_canvases[leader]->centre();
    QPointF followed = to.layout.bounds.center() + centre - from.layout.bounds.center();
    double nearest = INFINITY;
    for (size_t box = 0; box < from.boxes.size(); ++box) {
        const int other =
            to.nodeBoxes.at(m_comparison.sides[leader].counterparts.at(from.boxes[box].place.node));
        const QPointF offset = centre - from.layout.boxes[box].center();
        if (other >= 0 && offset.manhattanLength() < nearest) {
            nearest = offset.manhattanLength();
            followed = to.layout.boxes[other].center() + offset;
        }
    }
    // A graph that fits is best shown whole, and one that is narrow enough, centred.
    const QSizeF room =
        QSizeF(m_canvases[1 - leader]->viewport()->size()) / m_canvases[leader]->zoom();
    followed = {
        to.layout.bounds.width() < room.width() ? to.layout.bounds.center().x() : followed.x(),
        to.layout.bounds.height() < room.height() ? to.layout.bounds.center().y() : followed.y()};
    m_canvases[1 - leader]->setView(followed, m_canvases[leader]->zoom());
}

Result<> ComparisonView::exportSlide(const QString &path) const
{
    const auto paint = [this](QPainter &painter, double) {
        painter.fillRect(QRectF(0, 0, 1280, 720), m_comparison.pictures[0].theme.box);
        paintSide(painter, 0, {24, 56, 470, 610});
        paintSide(painter, 1, {510, 56, 470, 610});
        paintFigures(painter, {1004, 24, 252, 672});
    };
    return exportDrawing(path, {1280, 720}, paint).map([](double) {});
}

void ComparisonView::paintSide(QPainter &painter, size_t side, const QRectF &frame) const
{
    const Picture &picture = m_comparison.pictures[side];
    QFont heading = sceneFont(TextStyle::Title);
    heading.setPixelSize(20);
    painter.setFont(heading);
    painter.setPen(picture.theme.text);
    painter.drawText(frame.topLeft() - QPointF(0, 12), sideTitle(side));
    painter.fillRect(frame, picture.theme.background);

    const QRectF whole = picture.scene->layout.bounds.adjusted(-16, -16, 16, 16);
    const auto zoomFor = [&](const QRectF &area) {
        return std::min({frame.width() / area.width(), frame.height() / area.height(), 1.0});
    };
    const QRectF area = zoomFor(whole) >= 0.4 ? whole : m_canvases[side]->visibleArea();
    const double zoom = zoomFor(area);
    painter.save();
    painter.setClipRect(frame);
    painter.translate(frame.center());
    painter.scale(zoom, zoom);
    painter.translate(-area.center());
    ScenePainter(painter, picture, zoom < 0.25 ? zoom : 2).paint(area);
    painter.restore();
    // SVG has no clipping in this Qt, so what sticks out is painted over.
    painter.fillRect(QRectF(frame.right(), 0, 1280, 720), picture.theme.box);
    painter.fillRect(QRectF(frame.left(), frame.bottom(), frame.width(), 720), picture.theme.box);
    painter.save();
    painter.translate(frame.bottomLeft() + QPointF(-8, 6));
    paintLegend(painter, picture.legend, picture.theme);
    painter.restore();
}

void ComparisonView::paintFigures(QPainter &painter, const QRectF &frame) const
{
    constexpr double lineHeight = 24;
    QRectF line(frame.topLeft(), QSizeF(frame.width(), lineHeight));
    const auto write = [&](const QStringList &cells, bool isBold) {
        QFont font = sceneFont(TextStyle::Title);
        font.setBold(isBold);
        painter.setFont(font);
        painter.setPen(m_comparison.pictures[0].theme.text);
        painter.drawText(line, Qt::AlignVCenter,
                         QFontMetricsF(font).elidedText(cells[0], Qt::ElideRight, 116));
        painter.drawText(line.adjusted(0, 0, -68, 0), Qt::AlignVCenter | Qt::AlignRight, cells[1]);
        painter.drawText(line, Qt::AlignVCenter | Qt::AlignRight, cells[2]);
        line.translate(0, lineHeight);
    };
    write({{}, sideTitle(0), sideTitle(1)}, true);
    for (const Figure &figure : m_comparison.figures) {
        if (line.bottom() <= frame.bottom())
            write({figure.title, figure.text(figure.before), figure.text(figure.after)},
                  figure.key == "operators");
    }
}

} // namespace opmend
