#include "splitdialog.h"

#include "core/commands/partcommands.h"
#include "core/io/files/save.h"
#include "core/view/texts.h"
#include "dialogsize.h"
#include "widgets/canvas/canvas.h"
#include "widgets/drawing/icons.h"
#include "widgets/panels/banner.h"
#include "widgets/panels/fitting.h"

#include <QBoxLayout>
#include <QDialogButtonBox>
#include <QEvent>
#include <QHeaderView>
#include <QTreeWidget>

namespace opmend {

SplitDialog::SplitDialog(Session *session, const Command &command, QWidget *parent)
    : QDialog(parent)
    , m_note(new Banner(false))
    , m_canvas(new Canvas)
    , m_list(new QTreeWidget)
    , m_earlier(new QPushButton(themedIcon("up"), tr("Move to the &Earlier Part")))
    , m_later(new QPushButton(themedIcon("down"), tr("Move to the &Later Part")))
    , m_write(new QPushButton(tr("&Write the Parts…")))
{
    setWindowTitle(tr("Split %1").arg(QFileInfo(session->document()->path()).fileName()));
    setAttribute(Qt::WA_DeleteOnClose);
    resizeWithinScreen(this, parent->window()->size() * 0.96);
    auto *buttons = new QDialogButtonBox(QDialogButtonBox::Close | QDialogButtonBox::Reset);
    buttons->addButton(m_write, QDialogButtonBox::AcceptRole);
    m_write->setObjectName("writeParts");
    for (QAbstractButton *button : buttons->buttons())
        static_cast<QPushButton *>(button)->setAutoDefault(false);
    m_write->setDefault(true);
    m_write->setEnabled(false);
    auto *middle = new QHBoxLayout;
    middle->addWidget(createSidebar());
    middle->addWidget(m_canvas, 1);
    auto *column = new QVBoxLayout(this);
    column->addWidget(m_note);
    column->addLayout(middle, 1);
    column->addWidget(buttons);
    connectCanvas();
    select({});

    // The parts would be those of a model that is no longer on show.
    for (const auto change : {&Document::opened, &Document::moved})
        connect(session->document(), change, this, &QDialog::reject);
    connect(session->document(), &Document::edited, this, &QDialog::reject);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(buttons, &QDialogButtonBox::accepted, this, [this] {
        emit writingRequested({.edit = Edit::none(m_diagnosis->model),
                               .writes = CommandDeclaration::Writes::FolderOfParts,
                               .parts = m_parts});
    });
    connect(buttons->button(QDialogButtonBox::Reset), &QPushButton::clicked, this,
            &SplitDialog::showPlan);

    m_note->showMessage(Tone::Plain, tr("Planning…"));
    using Plan = std::pair<DiagnosisPtr, Partition>;
    m_planning.start(
        [command, model = session->document()->model(),
         criteria = session->checker()->criteria().withoutMeasurement()](const Cancellation &) {
            const auto diagnosis = std::make_shared<const Diagnosis>(diagnose(model, criteria));
            return plannedSplit(*diagnosis, command).map([&](const Partition &partition) {
                return Plan(diagnosis, partition);
            });
        },
        [this](const Result<Plan> &plan) {
            if (!plan)
                return m_note->showMessage(Tone::Warning, plan.error().message);
            std::tie(m_diagnosis, m_planned) = *plan;
            showPlan();
        });
}

QWidget *SplitDialog::createSidebar()
{
    m_list->setAccessibleName(tr("Parts"));
    m_list->setHeaderLabels({tr("Part"), tr("Nodes"), tr("Size")});
    m_list->setRootIsDecorated(false);
    m_list->setTextElideMode(Qt::ElideMiddle);
    m_list->header()->setStretchLastSection(false);
    m_list->header()->setSectionResizeMode(QHeaderView::ResizeToContents);
    m_list->header()->setSectionResizeMode(0, QHeaderView::Stretch);
    m_earlier->setObjectName("moveEarlier");
    m_later->setObjectName("moveLater");
    auto *column = new QVBoxLayout(new QWidget);
    column->setContentsMargins({});
    column->addWidget(m_list, 1);
    column->addWidget(wrappingLabel(
        tr("To move a cut, click a node beside it. What it needs, or what needs it, goes along.")));
    for (QPushButton *button : {m_earlier, m_later}) {
        button->setAutoDefault(false);
        column->addWidget(button);
    }
    column->parentWidget()->setFixedWidth(std::max(300, m_earlier->sizeHint().width()));
    connect(m_earlier, &QPushButton::clicked, this, [this] { move(-1); });
    connect(m_later, &QPushButton::clicked, this, [this] { move(1); });
    connect(m_list, &QTreeWidget::itemClicked, this, [this](const QTreeWidgetItem *item) {
        const NodeId end{item->data(0, Qt::UserRole).toUInt()};
        if (item->parent())
            select({end});
        draw(end);
    });
    return column->parentWidget();
}

void SplitDialog::connectCanvas()
{
    connect(m_canvas, &Canvas::placeClicked, this, [this](Place place) {
        select(place.node ? std::vector{place.node} : std::vector<NodeId>());
    });
    connect(m_canvas, &Canvas::groupClicked, this,
            [this](int box) { select(m_canvas->picture().scene->boxes[box].members); });
    connect(m_canvas, &Canvas::placeFollowed, this, [this](Place place) { draw(place.node); });
    connect(m_canvas, &Canvas::scopeToggled, this, &SplitDialog::toggleScope);
    connect(m_canvas, &Canvas::boxActivated, this,
            [this](int box) { toggleScope(m_canvas->picture().scene->boxes[box].scope); });
}

/// The nodes of a part that hand something on.
std::set<NodeId> SplitDialog::endsOf(size_t part, const std::set<ValueId> &cuts) const
{
    std::set<NodeId> ends;
    for (const ValueId id : cuts) {
        if (const NodeId producer = m_diagnosis->model.value(id).producer;
            m_partition.parts[part].nodes.contains(producer))
            ends.insert(producer);
    }
    return ends;
}

/// For the last part, of the one before.
NodeId SplitDialog::endOf(size_t part, const std::set<ValueId> &cuts) const
{
    if (m_partition.parts.size() < 2)
        return {};
    const std::set<NodeId> ends = endsOf(std::min(part, m_partition.parts.size() - 2), cuts);
    return ends.empty() ? NodeId() : *ends.rbegin();
}

void SplitDialog::showPlan()
{
    if (!m_diagnosis)
        return;
    m_partition = m_planned;
    draw(endOf(0, m_partition.crossings(m_diagnosis->model)));
}

void SplitDialog::draw(NodeId shown)
{
    if (!m_diagnosis)
        return;
    m_write->setEnabled(false);
    const SceneRequest request{.graph = m_diagnosis->model.mainGraph(),
                               .previous = m_canvas->picture().scene,
                               .folding = m_folding,
                               .opened = {shown},
                               .showsNames = false,
                               .stacksRepeats = false};
    m_drawing.start(
        [request, diagnosis = m_diagnosis, partition = m_partition, theme = Theme::current(),
         measure = sceneMeasure()](const Cancellation &cancellation) {
            const auto scene = std::make_shared<const Scene>(
                buildScene(diagnosis->model, *diagnosis->analysis, request, measure, cancellation));
            Drawing drawing{Picture::byPart(scene, partition, theme),
                            cutAlong(*diagnosis, partition)};
            for (const Part &part : drawing.parts.value_or(Parts()))
                drawing.sizes.push_back(storedBytes(part.model));
            return drawing;
        },
        [this, shown](const Result<Drawing> &drawing) {
            if (drawing)
                present(*drawing, shown);
            else
                m_note->showMessage(Tone::Failure, drawing.error().message);
        });
}

void SplitDialog::present(const Drawing &drawing, NodeId shown)
{
    const bool isFirst = !m_canvas->picture().scene;
    m_folding = drawing.picture.scene->folding;
    m_canvas->setPicture(drawing.picture, true);
    if (shown || isFirst)
        m_canvas->showStart(drawing.picture.scene->boxOf({shown}));
    m_parts = drawing.parts.value_or(Parts());
    m_write->setEnabled(!m_parts.empty());
    select(m_selected);

    listParts(drawing, shown);
    if (!drawing.parts)
        m_note->showMessage(Tone::Failure, drawing.parts.error().message);
    else if (const int refused = m_partition.refusedOnDevice(*m_diagnosis); refused > 0)
        m_note->showMessage(
            Tone::Warning,
            tr("The device would get %n node(s) that the target refuses.", nullptr, refused));
    else
        m_note->showMessage(Tone::Plain,
                            (m_partition.reason + ' '
                             + tr("%n tensor(s) would pass between the parts. They are "
                                  "verified in a chain before they are written.",
                                  nullptr, int(drawing.picture.cuts.size())))
                                .trimmed());
}

void SplitDialog::listParts(const Drawing &drawing, NodeId shown)
{
    const std::array places{QString(), tr("on the device"), tr("on the host")};
    m_list->clear();
    for (size_t i = 0; i < m_partition.parts.size(); ++i) {
        const Partition::Share &share = m_partition.parts[i];
        const Swatch swatch = drawing.picture.theme.swatchOfPart(int(i));
        auto *row = new QTreeWidgetItem(
            m_list, {swatch.title + ' ' + places[size_t(share.runs)],
                     QString("%L1").arg(share.nodes.size()),
                     i < drawing.sizes.size() ? byteText(int64_t(drawing.sizes[i])) : QString()});
        row->setIcon(0, swatch.icon());
        row->setData(0, Qt::UserRole, endOf(i, drawing.picture.cuts).index);
        row->setExpanded(true);
        for (const NodeId id : endsOf(i, drawing.picture.cuts)) {
            auto *end = new QTreeWidgetItem(row, {"✂ " + nodeLabel(m_diagnosis->model, id)});
            end->setFirstColumnSpanned(true);
            end->setData(0, Qt::UserRole, id.index);
            if (id == shown)
                m_list->setCurrentItem(end);
        }
    }
}

void SplitDialog::select(const std::vector<NodeId> &nodes)
{
    m_selected = nodes;
    m_canvas->setEmphasis({{}, {nodes.begin(), nodes.end()}});
    const std::unordered_map<NodeId, int> parts = m_partition.partsByNode();
    const auto canMove = [&](int direction) {
        return std::ranges::any_of(nodes, [&](NodeId id) {
            return parts.contains(id)
                   && size_t(parts.at(id)) + direction < m_partition.parts.size();
        });
    };
    m_earlier->setEnabled(canMove(-1));
    m_later->setEnabled(canMove(1));
}

void SplitDialog::move(int direction)
{
    const Partition moved = m_partition.moved(m_diagnosis->model, m_selected, direction);
    if (moved.parts.size() < 2)
        return m_note->showMessage(Tone::Warning, tr("That would leave only one part."));
    m_partition = moved;
    draw();
}

void SplitDialog::toggleScope(int scope)
{
    if (scope < 0)
        return;
    m_folding->toggle(*m_canvas->picture().scene->scopes, scope);
    draw();
}

void SplitDialog::changeEvent(QEvent *event)
{
    if (event->type() == QEvent::PaletteChange)
        draw();
    QDialog::changeEvent(event);
}

} // namespace opmend
