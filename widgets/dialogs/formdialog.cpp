#include "formdialog.h"

#include "widgets/panels/banner.h"
#include "widgets/panels/fitting.h"

#include <QCompleter>
#include <QDialog>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QLineEdit>
#include <QScrollArea>

namespace opmend {

bool runForm(QWidget *parent, const QString &title, const QString &explanation,
             const FormRows &rows, const std::function<Result<>()> &accept)
{
    constexpr int longestLabel = 240;
    constexpr int tallestForm = 320;
    QDialog dialog(parent);
    dialog.setWindowTitle(title);
    auto *column = new QVBoxLayout(&dialog);
    if (!explanation.isEmpty())
        column->addWidget(wrappingLabel(explanation));
    auto *form = new QFormLayout(new QWidget);
    form->setContentsMargins({});
    for (const auto &[label, field] : rows) {
        if (label.isEmpty()) {
            form->addRow(field);
            continue;
        }
        auto *title = new ElidedLabel(label, Qt::ElideMiddle);
        title->setFixedSize(std::min(title->sizeHint().width(), longestLabel),
                            field->sizeHint().height());
        form->addRow(title, field);
    }
    auto *area = new QScrollArea;
    area->setFrameShape(QFrame::NoFrame);
    area->setFocusPolicy(Qt::NoFocus);
    area->setWidgetResizable(true);
    area->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    area->setWidget(form->parentWidget());
    const QSize wanted = form->totalSizeHint();
    area->setMinimumSize(std::max(420, wanted.width() + 120),
                         std::min(wanted.height(), tallestForm));
    auto *problem = new Banner(false);
    auto *buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    column->addWidget(area, 1);
    column->addWidget(problem);
    column->addWidget(buttons);
    dialog.resize(dialog.minimumSizeHint().width(),
                  column->hasHeightForWidth()
                      ? column->totalMinimumHeightForWidth(dialog.minimumSizeHint().width())
                      : dialog.minimumSizeHint().height());
    if (!rows.isEmpty())
        rows.first().second->setFocus();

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
