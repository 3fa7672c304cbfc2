// Runs the built program as a user's script would.
#pragma once

#include "support.h"

#include <QJsonDocument>
#include <QProcess>

namespace opmend {

struct ProgramRun
{
    int status = 0;
    QString out;
    QString err;

    QJsonDocument json() const { return QJsonDocument::fromJson(out.toUtf8()); }
};

/// With `folder` as its working directory. Its only display is the tests' offscreen one, if any.
inline ProgramRun runProgramIn(const Folder &folder, const QString &arguments,
                               bool hasDisplay = true, const QString &locale = "C.UTF-8")
{
    QProcess process;
    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    environment.remove("DISPLAY");
    environment.remove("WAYLAND_DISPLAY");
    if (!hasDisplay)
        environment.remove("QT_QPA_PLATFORM");
    environment.insert("LC_ALL", locale);
    environment.remove("LANGUAGE");
    process.setProcessEnvironment(environment);
    process.setWorkingDirectory(folder.path());
    process.start(QCoreApplication::applicationDirPath() + "/opmend",
                  QProcess::splitCommand(arguments));
    process.waitForFinished(-1);
    return {process.exitStatus() == QProcess::NormalExit ? process.exitCode() : -1,
            process.readAllStandardOutput(), process.readAllStandardError()};
}

} // namespace opmend
