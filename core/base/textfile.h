// Reads and writes whole files, with errors that the user can act on.
#pragma once

#include "limits.h"
#include "result.h"

#include <QFileDevice>

namespace opmend {

/// As UTF-8 without a byte order mark. UTF-16, which PowerShell writes, is converted.
Result<QByteArray> readTextFile(const QString &path, int64_t mostBytes = limits::textBytes);
/// Qt gives no reason for a write that a full disk has cut short.
QString writingProblem(const QFileDevice &file);
/// Replaces the file in one step.
Result<> writeFile(const QString &path, const QByteArray &bytes);

} // namespace opmend
