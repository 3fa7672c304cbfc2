#include "sizefields.h"

#include "core/analysis/declaredshapes.h"
#include "core/analysis/decoder.h"
#include "core/view/texts.h"
#include "fitting.h"
#include "wheelguard.h"

#include <QComboBox>
#include <QGridLayout>
#include <QLineEdit>
#include <QRegularExpressionValidator>

namespace opmend {
namespace {

/// Among the sizes, where no dimension has an empty name.
const std::string slotsKey;

QComboBox *newSizeField(const QString &name, std::optional<int64_t> size)
{
    auto *field = new QComboBox;
    field->setObjectName(name);
    field->setAccessibleName(name);
    field->setEditable(true);
    field->setCompleter(nullptr);
    field->setInsertPolicy(QComboBox::NoInsert);
    field->setMaxVisibleItems(20);
    field->addItem({});
    for (const int usual : {0, 1, 2, 4, 8, 16, 32, 64, 128, 224, 256, 320, 512, 640, 1024, 2048})
        field->addItem(QString::number(usual));
    field->setValidator(new QRegularExpressionValidator(QRegularExpression("[0-9]{0,12}"), field));
    field->lineEdit()->setPlaceholderText(SizeFields::tr("dynamic"));
    field->setCurrentText(size ? QString::number(*size) : QString());
    field->setFixedWidth(field->fontMetrics().horizontalAdvance(SizeFields::tr("dynamic")) + 44);
    guardAgainstWheel(field);
    return field;
}

} // namespace

SizeFields::SizeFields(const Model &model, const DimSizes &given, const Analysis *analysis,
                       QWidget *parent)
    : QWidget(parent)
    , m_model(model)
    , m_shapes(wrappingLabel({}, QPalette::PlaceholderText))
{
    auto *grid = new QGridLayout(this);
    grid->setContentsMargins({});
    grid->setVerticalSpacing(4);
    grid->setColumnStretch(0, 1);
    const auto announce = [this] {
        if (std::exchange(m_announced, sizes()) != sizes())
            emit changed();
    };
    const auto decoder = analysis ? findDecoder(model, *analysis) : std::nullopt;
    std::vector<std::string> names =
        decoder ? dimensionsBesideCache(model, *decoder) : dynamicDimensions(model);
    if (decoder)
        names.push_back(slotsKey);
    for (const std::string &name : names) {
        std::optional<int64_t> size;
        if (const auto found = given.find(name); found != given.end())
            size = found->second;
        else if (name == slotsKey)
            size = 512;
        else if (decoder || (isLeadingDimension(model, name) && m_fields.empty()))
            size = 1;
        const QString label = name == slotsKey ? tr("Slots of the cache") : display(name);
        QComboBox *field = m_fields.emplace_back(name, newSizeField(label, size)).second;
        grid->addWidget(new ElidedLabel(label, Qt::ElideMiddle), int(m_fields.size()), 0);
        grid->addWidget(field, int(m_fields.size()), 1);
        connect(field, &QComboBox::editTextChanged, this, &SizeFields::showShapes);
        connect(field, &QComboBox::activated, this, announce);
        connect(field->lineEdit(), &QLineEdit::editingFinished, this, announce);
        connect(field->lineEdit(), &QLineEdit::returnPressed, this, &SizeFields::entered);
    }
    grid->addWidget(m_shapes, grid->rowCount(), 0, 1, 2);
    m_announced = sizes();
    showShapes();
}

DimSizes SizeFields::sizes() const
{
    DimSizes sizes;
    for (const auto &[name, field] : m_fields) {
        if (!field->currentText().isEmpty())
            sizes[name] = field->currentText().toLongLong();
    }
    return sizes;
}

Commands SizeFields::commands() const
{
    Commands commands;
    for (const auto &[name, field] : m_fields) {
        if (const QString size = field->currentText(); !size.isEmpty())
            commands.push_back(name == slotsKey ? Command{"static-cache", size}
                                                : Command{"dim", display(name) + '=' + size});
    }
    return commands;
}

void SizeFields::showShapes()
{
    const bool hasCache = !m_fields.empty() && m_fields.back().first == slotsKey;
    setWrappingText(m_shapes, hasCache ? tr("A sequence of 1 makes the step for one token, and a "
                                            "longer one the step for a prompt.")
                                       : dynamicInputLines(m_model, sizes()).join('\n'));
}

} // namespace opmend
