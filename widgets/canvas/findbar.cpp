#include "findbar.h"

#include "core/diagnosis/query.h"
#include "core/model/queries.h"
#include "widgets/drawing/icons.h"
#include "widgets/drawing/theme.h"

#include <QKeyEvent>
#include <QListWidget>

namespace opmend {
namespace {

/// "  ·  in then_branch › body": the branches of an If often repeat each other's names.
QString whereabouts(const Model &model, const Place &place)
{
    QStringList path;
    for (GraphId graph = place.node ? model.node(place.node).graph : model.value(place.value).graph;
         graph && graph != model.mainGraph(); graph = model.parent(graph))
        path.prepend(graphLabel(model, graph));
    return path.isEmpty() ? QString() : "  ·  " + FindBar::tr("in %1").arg(path.join(" › "));
}

} // namespace

FindBar::FindBar(QWidget *area)
    : QLineEdit(area)
    , m_list(new QListWidget(area))
    , m_selectAll(addAction(themedIcon("select-all"), TrailingPosition))
{
    m_selectAll->setObjectName("selectMatches");
    m_selectAll->setText(tr("Select All Matches (Alt+Enter)"));
    m_selectAll->setVisible(false);
    connect(m_selectAll, &QAction::triggered, this, &FindBar::chooseAll);
    setPlaceholderText(tr("Find (Ctrl+F)"));
    setAccessibleName(tr("Find"));
    setToolTip(
        tr("Filters: op:Conv verdict:unsupported type:float16 shape:1x*x64 re:layers\\.\\d+"));
    setClearButtonEnabled(true);
    m_list->setFocusPolicy(Qt::NoFocus);
    m_list->setFocusProxy(this);
    m_list->setUniformItemSizes(true);
    m_list->setTextElideMode(Qt::ElideMiddle);
    m_list->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_list->hide();
    connect(this, &QLineEdit::textChanged, this, [this] {
        refresh();
        showMatches();
    });
    connect(m_list, &QListWidget::itemClicked, this, [this] { choose(m_list->currentRow()); });
}

void FindBar::setDiagnosis(DiagnosisPtr diagnosis)
{
    m_diagnosis = std::move(diagnosis);
    refresh();
}

void FindBar::refresh()
{
    constexpr size_t mostMatches = 500;
    m_list->clear();
    const Result<std::vector<Place>> found =
        m_diagnosis ? runQuery(*m_diagnosis, text(), mostMatches) : std::vector<Place>();
    m_matches = found.value_or(std::vector<Place>());
    std::map<Verdict, QIcon> icons;
    for (const Verdict verdict : allVerdicts)
        icons[verdict] = (verdict > Verdict::Supported ? Theme::current().swatch(verdict)
                                                       : Theme::current().neutral())
                             .icon();
    for (const Place &place : m_matches) {
        const Model &model = m_diagnosis->model;
        const QString node = place.node ? nodeLabel(model, place.node) : QString();
        const QString tensor = place.value ? display(model.value(place.value).name) : QString();
        QString label;
        if (!place.value)
            label = node + "  ·  " + display(model.node(place.node).op);
        else if (place.node)
            label = tr("%1  ·  tensor from %2").arg(tensor, node);
        else
            label = tr("%1  ·  tensor").arg(tensor);
        const Verdict verdict = place.node ? m_diagnosis->shownVerdicts.at(place.node)
                                           : m_diagnosis->valueVerdicts.at(place.value);
        new QListWidgetItem(icons[verdict], label + whereabouts(model, place), m_list);
    }
    const auto addNote = [this](const QString &note) {
        auto *item = new QListWidgetItem(note, m_list);
        item->setFlags({});
    };
    if (!found)
        addNote(found.error().message);
    else if (m_matches.empty())
        addNote(tr("Nothing matches. Filters: op: verdict: type: shape: re:"));
    else if (m_matches.size() == mostMatches)
        addNote(tr("There are more. Type more of the name."));
    m_selectAll->setVisible(
        std::ranges::count_if(m_matches, [](const Place &each) { return bool(each.node); }) > 1);
    m_list->setCurrentRow(m_matches.empty() ? -1 : 0);
}

void FindBar::showMatches()
{
    const int listWidth = std::min(680, geometry().right());
    m_list->setGeometry(geometry().right() - listWidth + 1, geometry().bottom() + 2, listWidth,
                        std::min(m_list->count(), 12) * m_list->sizeHintForRow(0)
                            + 2 * m_list->frameWidth());
    m_list->setVisible(!text().trimmed().isEmpty());
    m_list->raise();
}

void FindBar::choose(int row)
{
    if (size_t(row) >= m_matches.size())
        return;
    m_list->setCurrentRow(row);
    m_list->hide();
    emit placeChosen(m_matches[row]);
}

void FindBar::chooseAll()
{
    if (!m_diagnosis)
        return;
    std::set<NodeId> nodes;
    for (const Place &place :
         runQuery(*m_diagnosis, text(), SIZE_MAX).value_or(std::vector<Place>()))
        nodes.insert(place.node);
    nodes.erase(NodeId());
    m_list->hide();
    emit allChosen(nodes);
}

void FindBar::keyPressEvent(QKeyEvent *event)
{
    const int count = std::max(int(m_matches.size()), 1);
    const bool goesBack = event->key() == Qt::Key_Up || (event->modifiers() & Qt::ShiftModifier);
    const int next = (m_list->currentRow() + (goesBack ? count - 1 : 1)) % count;
    const bool isEnter = event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter;
    if (isEnter && (event->modifiers() & Qt::AltModifier)) {
        chooseAll();
    } else if (isEnter) {
        choose(m_list->isHidden() ? next : m_list->currentRow());
    } else if (event->key() == Qt::Key_Up || event->key() == Qt::Key_Down) {
        m_list->setCurrentRow(next);
        showMatches();
    } else if (event->key() == Qt::Key_Escape) {
        emit dismissed();
    } else {
        QLineEdit::keyPressEvent(event);
    }
}

void FindBar::focusOutEvent(QFocusEvent *event)
{
    m_list->hide();
    QLineEdit::focusOutEvent(event);
}

} // namespace opmend
