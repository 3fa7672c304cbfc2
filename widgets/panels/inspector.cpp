#include "inspector.h"

#include "core/editing/literals.h"
#include "core/model/queries.h"
#include "description.h"
#include "draftbar.h"
#include "fixbuttons.h"
#include "nodeeditor.h"
#include "nodeform.h"
#include "richtext.h"

#include <QBoxLayout>
#include <QLabel>
#include <QLineEdit>
#include <QScrollArea>
#include <QScrollBar>

namespace opmend {

Inspector::Inspector(QWidget *parent)
    : QWidget(parent)
    , m_area(new QScrollArea)
    , m_column(new QVBoxLayout(new QWidget))
    , m_foot(new QVBoxLayout)
{
    m_area->setFrameShape(QFrame::NoFrame);
    m_area->setAccessibleName(tr("Inspector"));
    m_area->setWidgetResizable(true);
    m_area->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_area->setWidget(m_column->parentWidget());
    m_area->widget()->setBackgroundRole(QPalette::Base);
    m_column->setContentsMargins(12, 10, 10, 10);
    auto *whole = new QVBoxLayout(this);
    whole->setContentsMargins({});
    whole->addWidget(m_area, 1);
    whole->addLayout(m_foot);
}

void Inspector::inspect(const DiagnosisPtr &diagnosis, Place place,
                        const std::vector<NodeId> &nodes)
{
    const bool isSamePlace = diagnosis && m_diagnosis && place == m_place && nodes == m_nodes;
    // A log or a run that has been read meanwhile must not wipe what is being typed.
    if (isSamePlace && m_draft && m_draft->hasDraft()
        && diagnosis->model.revision() == m_diagnosis->model.revision()
        && diagnosis->criteria.target == m_diagnosis->criteria.target)
        return;
    m_diagnosis = diagnosis;
    m_place = place;
    m_nodes = nodes;
    m_area->verticalScrollBar()->setValue(0);
    fill();
}

void Inspector::fill()
{
    clearLayout(m_column);
    keepOpenDrafts();
    if (!m_diagnosis)
        return;
    const Description description(*m_diagnosis, m_place);
    if (m_nodes.size() > 1) {
        addText(description.selection(m_nodes));
        m_column->addStretch();
        return;
    }
    if (m_place) {
        m_draft = m_drafts.emplace_back(new DraftBar(m_diagnosis, m_place));
        m_foot->addWidget(m_draft);
        connect(m_draft, &DraftBar::accepted, this, &Inspector::commandRequested);
        connect(m_draft, &DraftBar::reverted, this, [this, own = m_draft] {
            if (own == m_draft)
                fill();
        });
    }
    addText(description.heading());
    addFindings();
    // One draft at a time: where the tensor has a field, the node is only described.
    const bool hasField = m_place.value && addTensorField();
    if (m_place.value)
        addText(description.tensor());
    const bool hasForm =
        m_place.node && !hasField && NodeEditor::suits(m_diagnosis->model.node(m_place.node));
    if (hasForm)
        addNodeEditor();
    addText(description.details(hasForm));
    if (const QString documentation = description.documentation(); !documentation.isEmpty()) {
        m_column->addSpacing(8);
        newText()->document()->setMarkdown(documentation, QTextDocument::MarkdownNoHTML);
    }
    m_column->addStretch();
}

/// What was typed outlasts its fields, until it is applied or reverted or its place is gone.
void Inspector::keepOpenDrafts()
{
    const auto isPresent = [this](Place place) {
        return m_diagnosis && (!place.node || m_diagnosis->model.contains(place.node))
               && (!place.value || m_diagnosis->model.contains(place.value));
    };
    for (DraftBar *draft : std::exchange(m_drafts, {})) {
        if (draft->hasDraft() && isPresent(draft->place())) {
            draft->standAlone();
            m_drafts.push_back(draft);
        } else {
            draft->hide();
            draft->deleteLater();
        }
    }
    m_draft = nullptr;
}

bool Inspector::hasDrafts() const
{
    return std::ranges::any_of(m_drafts, &DraftBar::hasDraft);
}

void Inspector::dropDrafts()
{
    for (DraftBar *draft : m_drafts)
        draft->setDraft({});
}

void Inspector::addFindings()
{
    constexpr size_t mostFindings = 8;
    const Description description(*m_diagnosis, m_place);
    const std::vector<const Finding *> findings = m_diagnosis->findingsAt(m_place);
    for (const Finding *finding :
         std::span(findings).first(std::min(findings.size(), mostFindings)))
        addText(description.finding(*finding));
    addFixButtons(m_column, findings,
                  [this](const Command &command) { emit commandRequested(command); });
}

bool Inspector::addTensorField()
{
    const Model &model = m_diagnosis->model;
    const ValueId id = m_place.value;
    const Value &value = model.value(id);
    const ValueType &type = m_diagnosis->analysis->type(id);
    if (const QString literal = constantLiteral(model, id); !literal.isEmpty()) {
        addField(tr("Values"), literal,
                 [id](const QString &text) { return Command{"set-constant", text, {}, {id}}; });
        return true;
    }
    if (value.isInput && value.graph == model.mainGraph() && !value.initializer
        && type.isTensor()) {
        addField(tr("Shape"), display(shapeText(type.shape.value_or(Shape()), ", ")),
                 [name = display(value.name)](const QString &text) {
                     return Command{"shape", name + '=' + text};
                 });
        return true;
    }
    return false;
}

void Inspector::addField(const QString &label, const QString &text,
                         const std::function<Command(const QString &)> &commandFor)
{
    auto *line = new QLineEdit(text);
    line->setObjectName("tensorField");
    line->setAccessibleName(label);
    line->setCursorPosition(0);
    connect(line, &QLineEdit::textChanged, m_draft, [=, draft = m_draft](const QString &typed) {
        draft->setDraft(typed == text ? std::nullopt : std::optional(commandFor(typed.trimmed())));
    });
    connect(line, &QLineEdit::returnPressed, m_draft, &DraftBar::apply);
    auto *row = new QHBoxLayout(new QWidget);
    row->setContentsMargins(0, 6, 0, 0);
    row->addWidget(NodeForm::fieldLabel(label));
    row->addWidget(line, 1);
    m_column->addWidget(row->parentWidget());
}

void Inspector::addNodeEditor()
{
    auto *editor = new NodeEditor(m_diagnosis, m_place.node);
    connect(editor, &NodeEditor::drafted, m_draft, &DraftBar::setDraft);
    connect(editor, &NodeEditor::entered, m_draft, &DraftBar::apply);
    connect(editor, &NodeEditor::placeFollowed, this, &Inspector::placeFollowed);
    connect(editor, &NodeEditor::valuesRequested, this, &Inspector::valuesRequested);
    m_column->addWidget(editor);
}

void Inspector::addText(const QString &html)
{
    if (!html.isEmpty())
        newText()->setHtml(html);
}

RichText *Inspector::newText()
{
    auto *text = new RichText;
    connect(text, &QTextBrowser::anchorClicked, this, &Inspector::follow);
    m_column->addWidget(text);
    return text;
}

void Inspector::changeEvent(QEvent *event)
{
    if (event->type() == QEvent::PaletteChange && !(m_draft && m_draft->hasDraft()))
        QMetaObject::invokeMethod(this, &Inspector::fill, Qt::QueuedConnection);
}

void Inspector::follow(const QUrl &link)
{
    const uint32_t index = link.path().toUInt();
    if (link.scheme() == "node")
        emit placeFollowed({NodeId{index}});
    else if (link.scheme() == "value")
        emit placeFollowed({{}, ValueId{index}});
    else if (link.scheme() == "graph")
        emit graphEntered({index});
    else if (link.scheme() == "cause")
        emit causeRequested({index});
    else if (link.scheme() == "tensor")
        emit valuesRequested({index});
}

} // namespace opmend
