#include "preferencesdialog.h"

#include "core/runtime/process/runtimelibrary.h"
#include "dialogsize.h"
#include "toolchainspage.h"
#include "widgets/canvas/applicationtheme.h"

#include <QComboBox>
#include <QDialog>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QLabel>
#include <QLineEdit>
#include <QTabWidget>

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
    resizeWithinScreen(&dialog, {720, 560});
    auto *general = new QWidget;
    auto *form = new QFormLayout(general);
    const QComboBox *language = addChoice(
        form, Tr::tr("&Language"),
        {{"", Tr::tr("As the system")}, {"en", "English"}, {"zh_CN", "简体中文（模型翻译）"}},
        preferences.language);
    const QComboBox *theme = addChoice(
        form, Tr::tr("&Colours"),
        {{"", Tr::tr("As the system")}, {"light", Tr::tr("Light")}, {"dark", Tr::tr("Dark")}},
        preferences.theme);
    QObject::connect(theme, &QComboBox::currentIndexChanged, theme,
                     [theme] { applyTheme(theme->currentData().toString()); });
    addExplanation(form, Tr::tr("Another language takes effect at the next start."));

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
    auto *pages = new QTabWidget;
    pages->setAccessibleName(Tr::tr("Pages"));
    pages->addTab(general, Tr::tr("&General"));
    pages->addTab(new ToolchainsPage(preferences, targets, current), Tr::tr("Toolchai&ns"));
    auto *layout = new QVBoxLayout(&dialog);
    layout->addWidget(pages);
    layout->addWidget(buttons);
    QObject::connect(buttons, &QDialogButtonBox::accepted, &dialog, [&] {
        const QString place = runtime->text().trimmed();
        const Result<QString> found = place.isEmpty() ? place : findRuntimeLibrary(place);
        if (found)
            return dialog.accept();
        problem->setText(found.error().message);
        pages->setCurrentWidget(general);
    });
    QObject::connect(buttons, &QDialogButtonBox::rejected, &dialog, &QDialog::reject);
    if (dialog.exec() != QDialog::Accepted)
        return applyTheme(preferences.theme);
    preferences.language = language->currentData().toString();
    preferences.theme = theme->currentData().toString();
    preferences.runtime = runtime->text().trimmed();
    preferences.save();
    chooseRuntime(preferences.runtime);
}

} // namespace opmend
