#include "formdialog.h"

#include "widgets/panels/banner.h"

#include <QCompleter>
#include <QDialog>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QLabel>
#include <QLineEdit>

namespace opmend {

std::optional<QStringList> askForLines(QWidget *parent, const QString &title,
                                       const QString &explanation,
                                       const QList<std::pair<QString, QString>> &labelsAndValues,
                                       const std::function<Result<>(const QStringList &)> &check,
                                       const QStringList &completions)
{
    QDialog dialog(parent);
    dialog.setWindowTitle(title);
    dialog.setMinimumWidth(440);
    auto *form = new QFormLayout(&dialog);
    const auto plain = [](const QString &text) {
        auto *label = new QLabel(text);
        label->setTextFormat(Qt::PlainText);
        return label;
    };
    QLabel *introduction = plain(explanation);
    introduction->setWordWrap(true);
    form->addRow(introduction);
    form->setRowVisible(introduction, !explanation.isEmpty());
    QList<QLineEdit *> fields;
    for (const auto &[label, value] : labelsAndValues) {
        form->addRow(plain(label), fields.emplace_back(new QLineEdit(value)));
        fields.last()->setAccessibleName(label);
        fields.last()->selectAll();
        if (!completions.isEmpty()) {
            fields.last()->setCompleter(new QCompleter(completions, &dialog));
            fields.last()->completer()->setFilterMode(Qt::MatchContains);
        }
    }
    auto *problem = new Banner(false);
    auto *buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    form->addRow(problem);
    form->addRow(buttons);

    QStringList lines;
    QObject::connect(buttons, &QDialogButtonBox::rejected, &dialog, &QDialog::reject);
    QObject::connect(buttons, &QDialogButtonBox::accepted, &dialog, [&] {
        lines.clear();
        for (const QLineEdit *field : std::as_const(fields))
            lines += field->text().trimmed();
        if (const Result<> checked = check ? check(lines) : Result<>())
            dialog.accept();
        else
            problem->showMessage(Document::Tone::Failure, checked.error().message);
    });
    return dialog.exec() == QDialog::Accepted ? std::optional(lines) : std::nullopt;
}

} // namespace opmend
