#pragma once

#include "core/base/result.h"

#include <QStringList>

#include <optional>

class QWidget;

namespace opmend {

/// Asks for a few lines of text. `check` can refuse them with a reason, which keeps the dialog
/// open.
std::optional<QStringList>
askForLines(QWidget *parent, const QString &title, const QString &explanation,
            const QList<std::pair<QString, QString>> &labelsAndValues,
            const std::function<Result<>(const QStringList &)> &check = {},
            const QStringList &completions = {});

} // namespace opmend
