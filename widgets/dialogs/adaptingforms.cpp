#include "adaptingforms.h"

#include "formdialog.h"
#include "imagespeceditor.h"

#include "core/adapting/merging/connections.h"
#include "core/adapting/outputs/appendix.h"
#include "core/adapting/pixels/preprocessing.h"
#include "core/base/text.h"
#include "core/model/queries.h"

#include <QCheckBox>
#include <QComboBox>
#include <QFileInfo>
#include <QFormLayout>
#include <QLineEdit>
#include <QStackedWidget>

namespace opmend {

namespace {

QComboBox *newNarrowBox(const QString &name)
{
    auto *box = new QComboBox;
    box->setAccessibleName(name);
    box->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    box->setMinimumContentsLength(24);
    return box;
}

/// Each item's data is its name.
void addTensors(QComboBox *box, const Model &model, const std::vector<Declaration> &side)
{
    for (const Declaration &each : side) {
        const QString name = display(model.value(each.value).name);
        box->addItem(name + "   " + display(each.type.text()), name);
    }
}

/// The fields for the settings of one kind of step.
class SettingsPage : public QWidget
{
public:
    SettingsPage() { m_form->setContentsMargins({}); }

    void addLine(const QString &key, const QString &label, const QString &text = {})
    {
        QLineEdit *line = formLine(label, text);
        line->setPlaceholderText(text.isEmpty() ? Tr::tr("as recognised") : text);
        m_form->addRow(label, line);
        m_values.emplace_back(key, [line] { return line->text().trimmed(); });
    }

    void addChoice(const QString &key, const QString &label, const QStringList &titles,
                   const QStringList &words)
    {
        QComboBox *box = newNarrowBox(label);
        box->addItems(titles);
        m_form->addRow(label, box);
        m_values.emplace_back(key, [box, words] { return words[box->currentIndex()]; });
    }

    QString text() const
    {
        QString settings;
        for (const auto &[key, value] : m_values) {
            if (!value().isEmpty())
                settings += ',' + key + '=' + value();
        }
        return settings;
    }

private:
    QFormLayout *m_form = new QFormLayout(this);
    std::vector<std::pair<QString, std::function<QString()>>> m_values;
};

SettingsPage *newSettingsPage(Appendix::Kind kind)
{
    const Appendix usual;
    auto *page = new SettingsPage;
    if (kind == Appendix::Kind::TopK)
        page->addLine("k", Tr::tr("How many"), QString::number(usual.k));
    if (kind != Appendix::Kind::Nms) {
        page->addLine("axis", Tr::tr("Axis of the classes"));
        return page;
    }
    const QString recognised = Tr::tr("as recognised");
    page->addLine("score", Tr::tr("Least score"), QString::number(usual.leastScore));
    page->addLine("iou", Tr::tr("Most overlap (IoU)"), QString::number(usual.overlap));
    page->addLine("max", Tr::tr("Most boxes"), QString::number(usual.mostBoxes));
    page->addChoice(
        "box", Tr::tr("Boxes"),
        {recognised, Tr::tr("Centre and size"), Tr::tr("Corners"), Tr::tr("First corner and size")},
        QStringList("") + Appendix::boxWords());
    page->addChoice("objectness", Tr::tr("Objectness"),
                    {recognised, Tr::tr("Follows the box"), Tr::tr("There is none")},
                    {"", "true", "false"});
    page->addLine("classes", Tr::tr("Classes"));
    page->addChoice("background", Tr::tr("Background"),
                    {recognised, Tr::tr("Class 0"), Tr::tr("There is none")},
                    {"", "true", "false"});
    page->addChoice("agnostic", Tr::tr("Boxes compete"),
                    {Tr::tr("Within each class"), Tr::tr("Across classes")}, {"", "true"});
    return page;
}

} // namespace

std::optional<Command> askForPreprocessing(QWidget *parent, const Model &model,
                                           const ImageSpec &initial)
{
    QComboBox *input = newNarrowBox(Tr::tr("Input"));
    addTensors(input, model, requiredInputs(model));
    auto *editor = new ImageSpecEditor(std::nullopt);
    editor->setSpec(initial);
    editor->hideResizing();
    QComboBox *source = newNarrowBox(Tr::tr("Will be fed"));
    source->addItem(Tr::tr("RGB, or grey for one channel"), "");
    source->addItem("RGB", ",from=rgb");
    source->addItem(Tr::tr("BGR, as from OpenCV"), ",from=bgr");
    Command command{"preprocess"};
    const auto accept = [&]() -> Result<> {
        const Result<ImageSpec> spec = ImageSpec::parse(editor->text());
        if (!spec)
            return failure(spec.error());
        command.argument = input->currentData().toString() + '=' + spec->text().remove(",stretch")
                           + source->currentData().toString();
        return {};
    };
    return runForm(parent, Tr::tr("Bake In Preprocessing"),
                   Tr::tr("Say what the model wants now. The input will then take the bytes of a "
                          "picture, with the channels last."),
                   {{Tr::tr("Input"), input}, {{}, editor}, {Tr::tr("Will be fed"), source}},
                   accept)
               ? std::optional(command)
               : std::nullopt;
}

std::optional<Command> askForAppendix(QWidget *parent, const Model &model, bool isDetector)
{
    QComboBox *kind = newNarrowBox(Tr::tr("Step"));
    kind->addItems({Tr::tr("Softmax: probabilities"), Tr::tr("Argmax: the best class"),
                    Tr::tr("Top-k: the best classes"), Tr::tr("NMS: the best boxes")});
    QComboBox *output = newNarrowBox(Tr::tr("Output"));
    const std::vector<Declaration> &outputs = model.graph(model.mainGraph()).outputs;
    if (isDetector && outputs.size() > 1)
        output->addItem(Tr::tr("as recognised"), "");
    addTensors(output, model, outputs);
    auto *pages = new QStackedWidget;
    for (int index = 0; index < kind->count(); ++index)
        pages->addWidget(newSettingsPage(Appendix::Kind(index)));
    QObject::connect(kind, &QComboBox::currentIndexChanged, pages,
                     &QStackedWidget::setCurrentIndex);
    kind->setCurrentIndex(int(isDetector ? Appendix::Kind::Nms : Appendix::Kind::Softmax));
    auto *keeps = new QCheckBox(Tr::tr("Keep the present output too"));
    Command command{"append"};
    const auto accept = [&] {
        const QString name = outputs.size() > 1 ? output->currentData().toString() : QString();
        command.argument = Appendix::kindWords()[kind->currentIndex()]
                           + (name.isEmpty() ? name : ':' + name)
                           + static_cast<SettingsPage *>(pages->currentWidget())->text()
                           + (keeps->isChecked() ? ",keep=true" : "");
        return Appendix::parse(command.argument).map([](const Appendix &) {});
    };
    return runForm(parent, Tr::tr("Append a Step"), {},
                   {{Tr::tr("Step"), kind}, {Tr::tr("Output"), output}, {{}, pages}, {{}, keeps}},
                   accept)
               ? std::optional(command)
               : std::nullopt;
}

std::optional<Command> askForConnections(QWidget *parent, const Model &first, const Model &second,
                                         const QString &path)
{
    const Connections likely = likelyConnections(first, second);
    const std::vector<Declaration> inputs = requiredInputs(second);
    FormRows rows;
    for (const Declaration &input : inputs) {
        const QString name = display(second.value(input.value).name);
        QComboBox *box = newNarrowBox(name);
        box->addItem(Tr::tr("stays an input"));
        addTensors(box, first, first.graph(first.mainGraph()).outputs);
        box->insertSeparator(box->count());
        addTensors(box, first, requiredInputs(first));
        if (const auto found = std::ranges::find(likely, input.value, &Connection::to);
            found != likely.end())
            box->setCurrentIndex(box->findData(display(first.value(found->from).name)));
        rows.emplace_back(name + "   " + display(input.type.text()), box);
    }
    Command command{"merge", path};
    const auto accept = [&]() -> Result<> {
        QStringList texts;
        for (const auto &[label, field] : std::as_const(rows)) {
            if (const auto *box = static_cast<QComboBox *>(field); box->currentIndex() > 0)
                texts += box->currentData().toString() + '=' + box->accessibleName();
        }
        command.options["connect"] = texts.isEmpty() ? "none" : texts.join('\n');
        return parseConnections(first, second, texts).map([](const Connections &) {});
    };
    return runForm(parent, Tr::tr("Merge"),
                   Tr::tr("Choose what feeds each input of %1.").arg(QFileInfo(path).fileName()),
                   rows, accept)
               ? std::optional(command)
               : std::nullopt;
}

} // namespace opmend
