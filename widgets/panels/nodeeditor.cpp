#include "nodeeditor.h"

#include "core/model/queries.h"
#include "fitting.h"
#include "nodeform.h"
#include "wheelguard.h"
#include "widgets/drawing/theme.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QCompleter>
#include <QEvent>
#include <QLineEdit>

namespace opmend {

NodeEditor::NodeEditor(DiagnosisPtr diagnosis, NodeId id, QWidget *parent)
    : QWidget(parent)
    , m_diagnosis(std::move(diagnosis))
    , m_id(id)
    , m_start(NodeDraft::of(m_diagnosis->model, id))
    , m_operator(new QComboBox)
{
    const Model &model = m_diagnosis->model;
    m_form =
        new NodeForm(nearbyNames(model, model.node(id).inputs),
                     [model, graph = model.node(id).graph] { return readableNames(model, graph); });
    m_form->setInputDescriber(std::bind_front(&NodeEditor::describeInput, this));
    m_operator->setObjectName("operator");
    m_operator->setAccessibleName(tr("Operator"));
    m_operator->setEditable(true);
    m_operator->setInsertPolicy(QComboBox::NoInsert);
    m_operator->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    m_operator->setMaxVisibleItems(20);
    m_operator->completer()->setCompletionMode(QCompleter::PopupCompletion);
    m_operator->setEditText(m_start.op);
    m_operator->lineEdit()->setCursorPosition(0);
    m_operator->installEventFilter(this);
    guardAgainstWheel(m_operator);

    auto *row = new QHBoxLayout;
    row->addWidget(NodeForm::fieldLabel(tr("Operator")));
    row->addWidget(m_operator, 1);
    auto *column = new QVBoxLayout(this);
    column->setContentsMargins(0, 6, 0, 0);
    column->addLayout(row);
    column->addWidget(m_form);
    chooseOperator(m_start.op);

    connect(m_operator, &QComboBox::editTextChanged, this, &NodeEditor::chooseOperator);
    connect(m_operator->lineEdit(), &QLineEdit::returnPressed, this, &NodeEditor::entered);
    connect(m_form, &NodeForm::changed, this, &NodeEditor::announce);
    connect(m_form, &NodeForm::entered, this, &NodeEditor::entered);
}

bool NodeEditor::suits(const Node &node)
{
    constexpr size_t mostFields = 32;
    return node.inputs.size() + node.attributes.size() <= mostFields;
}

// The list takes a pass over the model, which a mere look at a node should not cost.
bool NodeEditor::eventFilter(QObject *, QEvent *event)
{
    if ((event->type() == QEvent::FocusIn || event->type() == QEvent::MouseButtonPress)
        && m_operator->count() == 0)
        listOperators();
    return false;
}

void NodeEditor::listOperators()
{
    const QSignalBlocker blocker(m_operator);
    std::map<Verdict, QIcon> icons;
    for (const Verdict verdict : allVerdicts)
        icons[verdict] = Theme::current().swatch(verdict).icon();
    for (const Candidate &candidate :
         candidateOperators(*m_diagnosis, m_diagnosis->model.node(m_id).graph))
        m_operator->addItem(candidate.verdict ? icons[*candidate.verdict] : QIcon(), candidate.op);
    m_operator->setCurrentIndex(m_operator->findText(m_offered.op));
}

void NodeEditor::chooseOperator(const QString &op)
{
    const Model &model = m_diagnosis->model;
    const GraphId graph = model.node(m_id).graph;
    // What the user has typed so far goes along to the next operator.
    const QMap<QString, QString> typed =
        m_offered.op.isEmpty() ? QMap<QString, QString>() : m_form->draft().changesFrom(m_offered);
    m_offered =
        m_start.withOperator(op.trimmed().isEmpty() ? m_start.op : op.trimmed(), model, graph)
            .withConstantsSpelled(model, m_id);
    NodeDraft draft = m_offered;
    draft.adopt(typed);
    m_form->setDraft(draft, operatorIn(model, graph, m_offered.op));
    announce();
}

/// The type of the tensor that a field holds, and the ways to it.
QWidget *NodeEditor::describeInput(const QString &text)
{
    const Model &model = m_diagnosis->model;
    const Values &inputs = model.node(m_id).inputs;
    const qsizetype index = m_start.withConstantsSpelled(model, m_id).inputs.indexOf(text);
    if (index < 0 || !inputs[index])
        return nullptr;
    const ValueId id = inputs[index];
    const bool isSpelled = text != m_start.inputs[index];
    auto *about = new ElidedLabel(isSpelled ? m_start.inputs[index]
                                            : display(m_diagnosis->analysis->shownType(id).text()),
                                  Qt::ElideMiddle);
    about->setForegroundRole(QPalette::PlaceholderText);
    const bool isStored = heldTensor(model, id) != nullptr;
    auto *link = new QLabel("<a style='text-decoration: none' href='tensor'>"
                            + (isStored ? tr("Show…") : tr("Source")) + "</a>");
    connect(link, &QLabel::linkActivated, this, [=, this] {
        if (isStored)
            emit valuesRequested(id);
        else
            emit placeFollowed({m_diagnosis->model.value(id).producer, id});
    });
    auto *row = new QHBoxLayout(new QWidget);
    row->setContentsMargins(3, 0, 0, 3);
    row->addWidget(about, 1);
    row->addWidget(link);
    return row->parentWidget();
}

void NodeEditor::announce()
{
    const QMap<QString, QString> changes = m_form->draft().changesFrom(m_offered);
    if (changes.isEmpty() && m_offered.op == m_start.op)
        emit drafted(std::nullopt);
    else
        emit drafted(Command{"edit-node", m_offered.op, {m_id}, {}, changes});
}

} // namespace opmend
