#include "nodeform.h"

#include "core/editing/literals.h"
#include "core/ops/portnames.h"
#include "fitting.h"
#include "wheelguard.h"

#include <QComboBox>
#include <QCompleter>
#include <QFormLayout>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>
#include <QRegularExpressionValidator>
#include <QSpinBox>
#include <QStringListModel>

namespace opmend {

NodeForm::NodeForm(QStringList nearby, Names readable, QWidget *parent)
    : QWidget(parent)
    , m_nearby(std::move(nearby))
    , m_findReadable(std::move(readable))
    , m_readable(new QStringListModel(this))
{
    auto *column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->addStretch();
}

QLabel *NodeForm::fieldLabel(const QString &text)
{
    auto *label = new ElidedLabel(text, Qt::ElideMiddle);
    label->setForegroundRole(QPalette::PlaceholderText);
    label->setFixedSize(14 * label->fontMetrics().averageCharWidth(),
                        label->fontMetrics().height() + 10);
    return label;
}

/// With choices, the line is that of a combo box.
QLineEdit *NodeForm::addField(QFormLayout *form, const QString &label, const QString &text,
                              const std::string &help, const QStringList &choices)
{
    auto *line = new QLineEdit;
    QWidget *field = line;
    if (!choices.isEmpty()) {
        auto *box = new QComboBox;
        box->setLineEdit(line);
        box->setInsertPolicy(QComboBox::NoInsert);
        box->setCompleter(nullptr);
        box->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
        box->addItems(choices);
        guardAgainstWheel(box);
        field = box;
    }
    line->setText(text);
    line->setCursorPosition(0);
    line->setObjectName(label);
    field->setAccessibleName(label);
    field->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
    if (!help.empty())
        field->setToolTip("<p>" + display(help).toHtmlEscaped() + "</p>");
    form->addRow(fieldLabel(label), field);
    connect(line, &QLineEdit::textChanged, this, &NodeForm::changed);
    connect(line, &QLineEdit::returnPressed, this, &NodeForm::entered);
    return line;
}

void NodeForm::setDraft(const NodeDraft &draft, const OperatorInfo *info)
{
    m_draft = draft;
    m_inputs.clear();
    m_attributes.clear();
    auto *form = new QFormLayout(new QWidget);
    form->setContentsMargins({});
    form->setVerticalSpacing(2);
    const auto addHeading = [&](const QString &text) {
        QLabel *heading = wrappingLabel(text, QPalette::PlaceholderText);
        heading->setContentsMargins(0, 8, 0, 2);
        makeBold(heading);
        form->addRow(heading);
    };

    addHeading(tr("Inputs"));
    addInputs(form, info);
    addHeading(tr("Attributes"));
    if (info) {
        for (const OperatorInfo::Parameter &formal : info->attributes)
            addAttribute(form, formal);
    }
    for (const QString &name : draft.attributes.keys()) {
        if (!m_attributes.contains(name))
            addAttribute(form, {.name = name.toStdString(), .isOptional = true});
    }
    m_otherAttribute = addField(form, tr("Another"), {});
    m_otherAttribute->setPlaceholderText(tr("name = value; name = value"));

    addHeading(tr("Node"));
    m_name = addField(form, tr("Name"), draft.name);
    m_outputs = new QSpinBox;
    m_outputs->setAccessibleName(tr("Outputs"));
    m_outputs->setRange(0, 10000);
    m_outputs->setValue(draft.outputs);
    guardAgainstWheel(m_outputs);
    form->addRow(fieldLabel(tr("Outputs")), m_outputs);
    connect(m_outputs, &QSpinBox::valueChanged, this, &NodeForm::changed);
    auto *column = static_cast<QBoxLayout *>(layout());
    delete std::exchange(m_page, form->parentWidget());
    column->insertWidget(0, m_page);
}

void NodeForm::addInputs(QFormLayout *form, const OperatorInfo *info)
{
    const int spareFields = m_describer ? 1 : 2;
    const bool isOpenEnded = !info || (!info->inputs.empty() && info->inputs.back().isVariadic);
    const qsizetype count =
        std::max<qsizetype>(m_draft.inputs.size() + (isOpenEnded ? spareFields : 0),
                            info ? std::ssize(info->inputs) : 0);
    for (qsizetype i = 0; i < count; ++i) {
        const OperatorInfo::Parameter formal = info && i < std::ssize(info->inputs)
                                                   ? info->inputs[i]
                                                   : OperatorInfo::Parameter{.isOptional = true};
        QLineEdit *line =
            m_inputs.emplace_back(addField(form, inputLabel(nodeOfOperator(m_draft.op), info, i),
                                           m_draft.inputs.value(i), formal.description, m_nearby));
        line->setPlaceholderText(
            formal.isOptional ? tr("optional") : tr("a tensor, or a constant like =2 or =[1, -1]"));
        auto *completer = new QCompleter(m_readable, line);
        completer->setFilterMode(Qt::MatchContains);
        completer->setCaseSensitivity(Qt::CaseInsensitive);
        line->setCompleter(completer);
        connect(line, &QLineEdit::textEdited, this, [this] {
            if (m_readable->rowCount() == 0)
                m_readable->setStringList(m_findReadable());
        });
        if (QWidget *about = m_describer ? m_describer(line->text()) : nullptr)
            form->addRow(QString(), about);
    }
    if (!m_describer && info && count == 2
        && info->inputs.back().typeName == info->inputs.front().typeName) {
        auto *swap = new QPushButton(tr("S&wap the Inputs"));
        swap->setAutoDefault(false);
        connect(swap, &QPushButton::clicked, this, [this] {
            const QString first = m_inputs[0]->text();
            m_inputs[0]->setText(m_inputs[1]->text());
            m_inputs[1]->setText(first);
        });
        form->addRow(QString(), swap);
    }
}

void NodeForm::addAttribute(QFormLayout *form, const OperatorInfo::Parameter &formal)
{
    const QMap<AttributeType, QString> kinds{
        {AttributeType::Int, tr("a whole number")},
        {AttributeType::Float, tr("a number")},
        {AttributeType::Ints, tr("whole numbers, like 1, -1")},
        {AttributeType::Floats, tr("numbers, like 0.5, 2")},
        {AttributeType::Tensor, tr("a tensor, like float32 [0]")}};
    const QString name = display(formal.name);
    const QStringList choices = choicesFor(formal);
    QLineEdit *line = m_attributes[name] =
        addField(form, name, m_draft.attributes.value(name), formal.description, choices);
    const QString kind = choices.isEmpty() ? kinds.value(formal.attributeType) : QString();
    if (formal.defaultValue)
        line->setPlaceholderText(tr("%1 (default)").arg(attributeLiteral(*formal.defaultValue)));
    else
        line->setPlaceholderText(formal.isOptional ? kind : tr("required: %1").arg(kind));
    const bool isWhole =
        formal.attributeType == AttributeType::Int || formal.attributeType == AttributeType::Ints;
    if (isWhole && choices.isEmpty() && !line->text().startsWith('('))
        line->setValidator(new QRegularExpressionValidator(
            QRegularExpression(formal.attributeType == AttributeType::Int ? R"(-?\d*)"
                                                                          : R"([-\d,\s\[\]]*)"),
            line));
}

NodeDraft NodeForm::draft() const
{
    NodeDraft draft{m_draft.op, m_name->text(), {}, {}, m_outputs->value()};
    for (const QLineEdit *line : m_inputs)
        draft.inputs += line->text();
    while (!draft.inputs.isEmpty() && draft.inputs.last().isEmpty())
        draft.inputs.removeLast();
    for (const auto &[name, line] : m_attributes.asKeyValueRange()) {
        // A line cuts a long text short, which must not pass for an edit.
        const QString given = m_draft.attributes.value(name);
        if (!line->text().isEmpty())
            draft.attributes[name] =
                line->text() == given.left(line->maxLength()) ? given : line->text().trimmed();
    }
    for (const QString &entry : m_otherAttribute->text().split(';', Qt::SkipEmptyParts))
        draft.attributes[entry.section('=', 0, 0).trimmed()] = entry.section('=', 1).trimmed();
    return draft;
}

} // namespace opmend
