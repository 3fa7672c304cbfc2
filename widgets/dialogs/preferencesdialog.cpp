#include "preferencesdialog.h"

#include "core/runtime/process/runtimelibrary.h"
#include "core/session/preferences.h"

#include <QComboBox>
#include <QDialog>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QLabel>
#include <QLineEdit>
#include <QSpinBox>

namespace opmend {
namespace {

QComboBox *addChoice(QFormLayout *form, const QString &label,
                     const QList<std::pair<QString, QString>> &choices, const QString &current)
{
    auto *box = new QComboBox;
    for (const auto &[id, title] : choices)
        box->addItem(title, id);
    box->setCurrentIndex(std::max(box->findData(current), 0));
    form->addRow(label, box);
    return box;
}

void addExplanation(QFormLayout *form, const QString &text)
{
    auto *label = new QLabel(text);
    label->setWordWrap(true);
    form->addRow(label);
}

} // namespace

void editPreferences(QWidget *parent, const std::vector<ProfilePtr> &targets,
                     const ProfilePtr &current)
{
    Preferences preferences = Preferences::load();
    QDialog dialog(parent);
    dialog.setWindowTitle(Tr::tr("Preferences"));
    dialog.setMinimumWidth(600);
    auto *form = new QFormLayout(&dialog);
    const QComboBox *language = addChoice(
        form, Tr::tr("&Language"),
        {{"", Tr::tr("As the system")}, {"en", "English"}, {"zh_CN", "简体中文（模型翻译）"}},
        preferences.language);
    const QComboBox *theme = addChoice(
        form, Tr::tr("&Colours"),
        {{"", Tr::tr("As the system")}, {"light", Tr::tr("Light")}, {"dark", Tr::tr("Dark")}},
        preferences.theme);
    addExplanation(
        form,
        Tr::tr("Both take effect at the next start.") + "<h4>" + Tr::tr("Real toolchains") + "</h4>"
            + Tr::tr("Run › Ask the Toolchain and Reduce use this command, with {} for the model. "
                     "No shell reads it: put double quotes around an argument with spaces."));

    QList<std::pair<QString, QString>> names;
    for (const ProfilePtr &each : targets)
        names.emplace_back(each->id, each->name);
    if (current && std::ranges::count(targets, current->id, &Profile::id) == 0)
        names.emplace_back(current->id, current->name);
    QComboBox *target =
        addChoice(form, Tr::tr("&Target"), names, current ? current->id : QString());
    auto *command = new QLineEdit(preferences.commands.value(target->currentData().toString()));
    command->setPlaceholderText("trtexec --onnx={}");
    form->addRow(Tr::tr("C&ommand"), command);
    QObject::connect(target, &QComboBox::currentIndexChanged, command, [&] {
        command->setText(preferences.commands.value(target->currentData().toString()));
    });
    QObject::connect(command, &QLineEdit::textEdited, command, [&](const QString &text) {
        preferences.commands[target->currentData().toString()] = text.trimmed();
    });
    auto *seconds = new QSpinBox;
    seconds->setRange(1, 86400);
    seconds->setSuffix(" s");
    seconds->setValue(preferences.secondsAllowed);
    form->addRow(Tr::tr("Time li&mit"), seconds);

    addExplanation(form, "<h4>ONNX Runtime</h4>"
                             + Tr::tr("Models are run and verified with Opmend's own, unless you "
                                      "name a library or a Python environment that has one."));
    auto *runtime = new QLineEdit(preferences.runtime);
    runtime->setPlaceholderText("/path/to/venv");
    form->addRow(Tr::tr("&Runtime"), runtime);
    auto *problem = new QLabel;
    problem->setTextFormat(Qt::PlainText);
    problem->setWordWrap(true);
    form->addRow(problem);

    auto *buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    form->addRow(buttons);
    QObject::connect(buttons, &QDialogButtonBox::accepted, &dialog, [&] {
        const QString place = runtime->text().trimmed();
        if (const Result<QString> found = place.isEmpty() ? place : findRuntimeLibrary(place);
            found)
            dialog.accept();
        else
            problem->setText(found.error().message);
    });
    QObject::connect(buttons, &QDialogButtonBox::rejected, &dialog, &QDialog::reject);
    if (dialog.exec() != QDialog::Accepted)
        return;
    preferences = {language->currentData().toString(), theme->currentData().toString(),
                   preferences.commands, seconds->value(), runtime->text().trimmed()};
    preferences.save();
    chooseRuntime(preferences.runtime);
}

} // namespace opmend
