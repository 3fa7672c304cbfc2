// Where this system keeps programs, libraries and the desktop's data, and how it names them.
#pragma once

#include <QStringList>

namespace opmend::platform {

/// Holds Opmend's programs. What they carry lies in `lib/opmend` and `share/opmend` beside it.
QString programFolder();
QString workerProgram();

/// Matches every version of ONNX Runtime's library.
QString runtimeLibraryPattern();
/// The name under which the system's loader finds it.
QString systemRuntimeLibrary();

/// Of the Python environment in that folder.
QString interpreterOf(const QString &environment);
QStringList packageFoldersOf(const QString &environment);

bool hasDisplay();
/// The libraries of the portable build would look for fonts and keyboard tables where they were
/// built. Call it before Qt draws a text.
void pointAtDesktopData();

} // namespace opmend::platform
