#include "formdialog.h"

#include "widgets/panels/banner.h"

#include <QCompleter>
#include <QDialog>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QLabel>
#include <QLineEdit>

namespace opmend {

bool runForm(QWidget *parent, const QString &title, const QString &explanation,
             const FormRows &rows, const std::function<Result<>()> &accept)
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
    for (const auto &[label, field] : rows)
        form->addRow(plain(label), field);
    auto *problem = new Banner(false);
    auto *buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    form->addRow(problem);
    form->addRow(buttons);

    QObject::connect(buttons, &QDialogButtonBox::rejected, &dialog, &QDialog::reject);
    QObject::connect(buttons, &QDialogButtonBox::accepted, &dialog, [&] {
        if (const Result<> checked = accept())
            dialog.accept();
        else
            problem->showMessage(Tone::Failure, checked.error().message);
    });
    return dialog.exec() == QDialog::Accepted;
}

QLineEdit *formLine(const QString &label, const QString &text)
{
    auto *line = new QLineEdit(text);
    line->setAccessibleName(label);
    line->selectAll();
    return line;
}

std::optional<QStringList> askForLines(QWidget *parent, const QString &title,
                                       const QString &explanation,
                                       const QList<std::pair<QString, QString>> &labelsAndValues,
                                       const std::function<Result<>(const QStringList &)> &check,
                                       const QStringList &completions)
{
    QList<QLineEdit *> fields;
    FormRows rows;
    for (const auto &[label, value] : labelsAndValues) {
        QLineEdit *field = fields.emplace_back(formLine(label, value));
        rows.emplace_back(label, field);
        if (!completions.isEmpty()) {
            field->setCompleter(new QCompleter(completions, field));
            field->completer()->setFilterMode(Qt::MatchContains);
        }
    }
    QStringList lines;
    const auto accept = [&] {
        lines.clear();
        for (const QLineEdit *field : std::as_const(fields))
            lines += field->text().trimmed();
        return check ? check(lines) : Result<>();
    };
    return runForm(parent, title, explanation, rows, accept) ? std::optional(lines) : std::nullopt;
}

} // namespace opmend
