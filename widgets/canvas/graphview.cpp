#include "graphview.h"

#include "breadcrumbs.h"
#include "editgestures.h"
#include "findbar.h"

#include <QBoxLayout>
#include <QEvent>
#include <QToolBar>

namespace opmend {

GraphView::GraphView(QWidget *parent)
    : QWidget(parent)
    , m_canvas(new Canvas(this))
    , m_breadcrumbs(new Breadcrumbs(this))
    , m_tools(new QToolBar(this))
    , m_findBar(new FindBar(this))
    , m_loader(new SceneLoader(m_canvas, this))
    , m_selection(new Selection(m_canvas, m_loader, this))
    , m_navigator(new Navigator(m_canvas, m_loader, m_selection, this))
{
    m_findBar->setFixedWidth(fontMetrics().horizontalAdvance(m_findBar->placeholderText()) + 90);
    m_tools->setIconSize({16, 16});
    auto *bar = new QHBoxLayout;
    bar->setContentsMargins(10, 2, 4, 2);
    bar->addWidget(m_breadcrumbs, 1);
    bar->addWidget(m_tools);
    bar->addWidget(m_findBar);
    auto *column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(0);
    column->addLayout(bar);
    column->addWidget(m_canvas);
    setFocusProxy(m_canvas);

    connect(m_findBar, &FindBar::placeChosen, m_navigator, &Navigator::reveal);
    connect(m_findBar, &FindBar::allChosen, this, [this](const std::set<NodeId> &nodes) {
        m_selection->selectNodes(nodes);
        m_canvas->setFocus();
    });
    connect(m_findBar, &FindBar::dismissed, m_canvas, qOverload<>(&QWidget::setFocus));
    connect(m_breadcrumbs, &Breadcrumbs::scopeChosen, m_navigator, &Navigator::revealScope);
    connect(m_breadcrumbs, &Breadcrumbs::graphChosen, m_navigator, &Navigator::leaveTo);
    connect(m_breadcrumbs, &Breadcrumbs::focusDismissed, this,
            [this] { m_navigator->setFocus(std::nullopt); });
    connect(m_loader, &SceneLoader::shown, this, &GraphView::showBreadcrumbs);
    connect(m_selection, &Selection::changed, this, &GraphView::showBreadcrumbs);
    connectGestures();
}

void GraphView::connectGestures()
{
    connect(m_canvas, &Canvas::placeClicked, m_selection, &Selection::select);
    connect(m_canvas, &Canvas::groupClicked, m_selection, &Selection::selectBox);
    connect(m_canvas, &Canvas::scopeToggled, m_navigator, &Navigator::toggleScope);
    connect(m_canvas, &Canvas::frameClicked, this, [this](int frame) {
        const std::vector<NodeId> nodes = scene()->scopes->nodesIn(scene()->frames[frame].scope);
        m_selection->selectNodes({nodes.begin(), nodes.end()});
    });
    connect(m_canvas, &Canvas::boxActivated, this, &GraphView::activate);
    connect(m_canvas, &Canvas::placeFollowed, m_navigator, &Navigator::reveal);
    connect(m_canvas, &Canvas::graphEntered, m_navigator, &Navigator::enter);

    auto *gestures = new EditGestures(m_canvas);
    connect(gestures, &EditGestures::boxToggled, m_selection, &Selection::toggleBox);
    connect(gestures, &EditGestures::boxesEnclosed, m_selection, &Selection::addBoxes);
    connect(gestures, &EditGestures::boxWalkedTo, this, [this](int box, bool extends) {
        if (extends)
            m_selection->addBoxes({box});
        else
            m_selection->selectBox(box);
        bringIntoView(box);
    });
    connect(gestures, &EditGestures::connectionDropped, this,
            [this](ValueId source, int box, QPoint position) {
                // The menu that answers may outlast the scene.
                const ScenePtr held = scene();
                emit connectionDropped(source, box < 0 ? nullptr : &held->boxes[box], position);
            });
}

GraphId GraphView::graph() const
{
    const std::vector<NodeId> selected = m_selection->nodes();
    return selected.empty() || !diagnosis()->model.contains(selected.front())
               ? m_loader->graph()
               : diagnosis()->model.node(selected.front()).graph;
}

void GraphView::addTools(const QList<QAction *> &actions)
{
    m_tools->addActions(actions);
}

void GraphView::reset()
{
    m_loader->reset();
    m_navigator->reset();
    m_findBar->setDiagnosis(nullptr);
    m_selection->select({});
}

void GraphView::setDiagnosis(const DiagnosisPtr &diagnosis)
{
    const Model former = (m_loader->diagnosis() ? m_loader->diagnosis() : diagnosis)->model;
    m_loader->setDiagnosis(diagnosis);
    m_findBar->setDiagnosis(diagnosis);

    const auto isPresent = [&](NodeId id) { return diagnosis->model.contains(id); };
    if (!m_awaited.empty() && std::ranges::all_of(m_awaited, isPresent)) {
        const std::vector<NodeId> added = std::exchange(m_awaited, {});
        m_selection->selectNodes({added.begin(), added.end()});
        m_loader->openNext(added.back());
        m_loader->whenShown([this, last = added.back()] { bringIntoView(scene()->boxOf({last})); });
    } else {
        m_selection->carryOver(former);
    }
    m_loader->refresh();
}

void GraphView::expect(const Model &model, const std::shared_ptr<const Analysis> &analysis,
                       const std::vector<NodeId> &added)
{
    m_awaited = added;
    m_loader->prepare(model, analysis, added.empty() ? NodeId() : added.back());
}

void GraphView::startFinding()
{
    m_findBar->setFocus();
    m_findBar->selectAll();
}

void GraphView::activate(int box)
{
    const Scene::Box &chosen = scene()->boxes[box];
    const auto inner =
        std::ranges::find_if(chosen.rows, [](const Scene::Row &row) { return bool(row.graph); });
    if (chosen.kind == Scene::Box::Kind::Group)
        m_navigator->toggleScope(chosen.scope);
    else if (inner != chosen.rows.end())
        m_navigator->enter(inner->graph);
    else
        emit editRequested();
}

void GraphView::bringIntoView(int box)
{
    if (box >= 0 && !m_canvas->visibleArea().contains(scene()->layout.boxes[box]))
        m_canvas->centreOn(box);
}

void GraphView::showBreadcrumbs()
{
    if (scene())
        m_breadcrumbs->showPath(*scene(), m_selection->scope(), m_loader->isFocused());
}

// The tools are in the View menu too, and give way to the breadcrumbs.
void GraphView::resizeEvent(QResizeEvent *)
{
    constexpr int roomForBreadcrumbs = 160;
    m_tools->setVisible(width()
                        >= m_tools->sizeHint().width() + m_findBar->width() + roomForBreadcrumbs);
}

void GraphView::changeEvent(QEvent *event)
{
    if (event->type() != QEvent::PaletteChange)
        return;
    m_loader->refresh();
    m_findBar->setDiagnosis(diagnosis());
}

} // namespace opmend
