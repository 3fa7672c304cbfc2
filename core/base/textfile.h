// Reads and writes whole files, with errors that the user can act on.
#pragma once

#include "limits.h"
#include "result.h"

namespace opmend {

/// As UTF-8 without a byte order mark. UTF-16, which PowerShell writes, is converted.
Result<QByteArray> readTextFile(const QString &path, int64_t mostBytes = limits::textBytes);
/// Through a `FileReplacement`.
Result<> writeFile(const QString &path, const QByteArray &bytes);

} // namespace opmend
