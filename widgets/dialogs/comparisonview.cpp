#include "comparisonview.h"

#include "widgets/canvas/canvas.h"
#include "widgets/drawing/icons.h"
#include "widgets/panels/fitting.h"

#include <QBoxLayout>
#include <QEvent>
#include <QScopedValueRollback>
#include <QToolButton>

#include <cmath>

namespace opmend {

ComparisonView::ComparisonView(QWidget *parent)
    : QWidget(parent)
    , m_arrows(new QWidget)
    , m_counter(new QLabel)
{
    m_counter->setObjectName("place");
    auto *arrows = new QHBoxLayout(m_arrows);
    arrows->setContentsMargins({});
    arrows->addWidget(createArrow("previous", tr("Previous Place"), -1));
    arrows->addWidget(m_counter);
    arrows->addWidget(createArrow("next", tr("Next Place"), 1));
    m_arrows->setEnabled(false);
    auto *sides = new QHBoxLayout(this);
    sides->setContentsMargins({});
    sides->setSpacing(6);
    for (size_t side = 0; side < 2; ++side)
        sides->addWidget(createSide(side), 1);
}

QWidget *ComparisonView::createArrow(const QString &icon, const QString &title, int direction)
{
    auto *button = new QToolButton;
    button->setObjectName(icon);
    button->setIcon(themedIcon(icon));
    button->setToolTip(title);
    button->setAccessibleName(title);
    button->setAutoRaise(true);
    connect(button, &QToolButton::clicked, this, [this, direction] { step(direction); });
    return button;
}

QWidget *ComparisonView::createSide(size_t side)
{
    Canvas *canvas = m_canvases[side] = new Canvas;
    auto *title = new QLabel(sideTitle(side));
    makeBold(title);
    m_names[side] = new ElidedLabel({}, Qt::ElideMiddle);
    m_names[side]->setObjectName("fileName");
    m_names[side]->setMinimumHeight(m_arrows->sizeHint().height());
    auto *heading = new QHBoxLayout;
    heading->setSpacing(8);
    heading->addWidget(title);
    heading->addWidget(m_names[side], 1);
    if (side == 1)
        heading->addWidget(m_arrows);
    auto *column = new QVBoxLayout(new QWidget);
    column->setContentsMargins({});
    column->setSpacing(0);
    column->addLayout(heading);
    column->addWidget(canvas, 1);
    column->parentWidget()->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);

    const auto select = [this, side](Place place) {
        m_canvases[side]->setEmphasis({place});
        m_canvases[1 - side]->setEmphasis(
            {{m_comparison->pair.diff(side).counterparts.at(place.node)}});
    };
    connect(canvas, &Canvas::viewChanged, this, [this, side] { follow(side); });
    connect(canvas, &Canvas::placeClicked, this, select);
    connect(canvas, &Canvas::placeFollowed, this, [canvas, select](Place place) {
        select(place);
        if (const int box = canvas->picture().scene->boxOf(place); box >= 0)
            canvas->centreOn(box);
    });
    connect(canvas, &Canvas::scopeToggled, this,
            [this, side](int scope) { toggleScope(side, scope); });
    connect(canvas, &Canvas::boxActivated, this, [this, side, canvas](int box) {
        toggleScope(side, canvas->picture().scene->boxes[box].scope);
    });
    return column->parentWidget();
}

void ComparisonView::setComparison(ComparisonPtr comparison)
{
    m_comparison = std::move(comparison);
    for (size_t side = 0; side < 2; ++side)
        m_names[side]->setText(m_comparison->names[side]);
    showSpots(m_comparison->spots);
}

void ComparisonView::showSpots(std::vector<Spot> spots)
{
    m_spots = std::move(spots);
    m_position = 0;
    step(0);
}

void ComparisonView::step(int direction)
{
    if (!m_spots.empty())
        m_position = (m_position + m_spots.size() + direction) % m_spots.size();
    m_arrows->setEnabled(m_spots.size() > 1);
    m_counter->setText(m_spots.empty() ? QString()
                                       : tr("%L1 of %L2").arg(m_position + 1).arg(m_spots.size()));
    const Spot spot = m_spots.empty() ? Spot() : m_spots[m_position];
    draw([spot,
          comparison = m_comparison](size_t side) { return comparison->requestAround(spot, side); },
         [this, spot] { aimAt(spot); });
}

void ComparisonView::draw(const Requests &requests, const std::function<void()> &then)
{
    using Pictures = std::array<Picture, 2>;
    m_drawing.start(
        [requests, comparison = m_comparison, theme = Theme::current(),
         measure = sceneMeasure()](const Cancellation &cancellation) {
            return Pictures{comparison->pictureOf(0, requests(0), theme, measure, cancellation),
                            comparison->pictureOf(1, requests(1), theme, measure, cancellation)};
        },
        [this, then](const Result<Pictures> &pictures) {
            if (!pictures)
                return emit failed(pictures.error());
            const QScopedValueRollback guard(m_isFollowing, true);
            for (size_t side = 0; side < 2; ++side)
                m_canvases[side]->setPicture((*pictures)[side], !then);
            if (then)
                then();
        });
}

/// The spot's two nodes end up at one height, with room for the changes above them.
void ComparisonView::aimAt(const Spot &spot)
{
    constexpr double zoom = 0.8;
    const QSizeF room = QSizeF(m_canvases[0]->viewport()->size()) / zoom;
    std::array<std::optional<QPointF>, 2> anchors;
    double above = 0;
    double below = 0;
    for (size_t side = 0; side < 2; ++side) {
        const Scene &scene = *m_canvases[side]->picture().scene;
        if (const int box = scene.boxOf({spot[side]}); box >= 0) {
            const QPointF anchor = *(anchors[side] = scene.layout.boxes[box].center());
            above = std::max(above, anchor.y() - scene.layout.bounds.top());
            below = std::max(below, scene.layout.bounds.bottom() - anchor.y());
        }
    }
    const double lift = above + below < room.height()
                            ? (above - below) / 2
                            : std::min(room.height() / 4, above + 24 - room.height() / 2);
    for (size_t side = 0; side < 2; ++side) {
        Canvas *canvas = m_canvases[side];
        const QRectF &bounds = canvas->picture().scene->layout.bounds;
        canvas->setEmphasis({{spot[side]}});
        canvas->showStart(-1);
        QPointF centre = anchors[side] ? *anchors[side] - QPointF(0, lift) : canvas->centre();
        // Towards the side where the boxes are, for as far as the spot stays in view.
        const QRectF beside = canvas->picture().scene->extentIn(
            {centre - QPointF(0.8 * room.width(), room.height() / 2),
             QSizeF(1.6 * room.width(), room.height())});
        if (bounds.width() < room.width())
            centre.rx() = bounds.center().x();
        else if (!beside.isEmpty())
            centre.rx() += std::clamp(beside.center().x() - centre.x(), -0.3 * room.width(),
                                      0.3 * room.width());
        canvas->setView(centre, zoom);
    }
}

/// On both sides, where both have it.
void ComparisonView::toggleScope(size_t side, int scope)
{
    if (scope < 0 || !isReady())
        return;
    const std::array scenes{m_canvases[0]->picture().scene, m_canvases[1]->picture().scene};
    const std::string path = (*scenes[side]->scopes)[scope].path;
    const bool expands = scenes[side]->folding.collapsed.contains(path);
    draw(
        [=](size_t each) {
            const Scene &scene = *scenes[each];
            Folding folding = scene.folding;
            if (const int own = scene.scopes->find(path); own >= 0 && expands)
                folding.expand(*scene.scopes, own);
            else if (own >= 0)
                folding.collapse((*scene.scopes)[own]);
            return SceneRequest{scene.graph, {}, scenes[each], folding, {}, false};
        },
        nullptr);
}

/// The graphs differ in size, so they are aligned at the spot or at the nearest node that both
/// have.
void ComparisonView::follow(size_t leader)
{
    if (m_isFollowing || !isReady() || !m_canvases[leader]->picture().scene)
        return;
    const QScopedValueRollback guard(m_isFollowing, true);
    const Scene &from = *m_canvases[leader]->picture().scene;
    const Scene &to = *m_canvases[1 - leader]->picture().scene;
    const QPointF centre = m_canvases[leader]->centre();
    QPointF followed = to.layout.bounds.center() + centre - from.layout.bounds.center();
    const QSizeF room =
        QSizeF(m_canvases[1 - leader]->viewport()->size()) / m_canvases[leader]->zoom();
    const Spot spot = m_spots.empty() ? Spot() : m_spots[m_position];
    double nearest = INFINITY;
    for (size_t box = 0; box < from.boxes.size(); ++box) {
        const NodeId own = from.boxes[box].place.node;
        const QPointF offset = centre - from.layout.boxes[box].center();
        const bool isSpotInView = own && own == spot[leader]
                                  && std::abs(offset.x()) < room.width() / 2
                                  && std::abs(offset.y()) < room.height() / 2;
        const double distance = isSpotInView ? -1 : offset.manhattanLength();
        const int other = to.nodeBoxes.at(
            isSpotInView ? spot[1 - leader] : m_comparison->pair.diff(leader).counterparts.at(own));
        if (other >= 0 && distance < nearest) {
            nearest = distance;
            followed = to.layout.boxes[other].center() + offset;
        }
    }
    // A graph that fits is best shown whole, and one that is narrow enough, centred.
    followed = {
        to.layout.bounds.width() < room.width() ? to.layout.bounds.center().x() : followed.x(),
        to.layout.bounds.height() < room.height() ? to.layout.bounds.center().y() : followed.y()};
    m_canvases[1 - leader]->setView(followed, m_canvases[leader]->zoom());
}

void ComparisonView::changeEvent(QEvent *event)
{
    if (event->type() == QEvent::PaletteChange && m_comparison)
        step(0);
}

} // namespace opmend
