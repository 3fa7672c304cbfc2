// Small modal forms.
#pragma once

#include "core/base/result.h"

#include <QStringList>

#include <functional>
#include <optional>

class QLineEdit;
class QWidget;

namespace opmend {

using FormRows = QList<std::pair<QString, QWidget *>>;

/// Shows labelled fields, which it takes over. `accept` reads them on OK, and can refuse them with
/// a reason, which keeps the dialog open. Returns false if the user backs out.
bool runForm(QWidget *parent, const QString &title, const QString &explanation,
             const FormRows &rows, const std::function<Result<>()> &accept);

QLineEdit *formLine(const QString &label, const QString &text);

/// The same for a few lines of text.
std::optional<QStringList>
askForLines(QWidget *parent, const QString &title, const QString &explanation,
            const QList<std::pair<QString, QString>> &labelsAndValues,
            const std::function<Result<>(const QStringList &)> &check = {},
            const QStringList &completions = {});

} // namespace opmend
