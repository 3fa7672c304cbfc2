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

/// In English, with `folder` as its working directory.
inline ProgramRun runProgramIn(const Folder &folder, const QString &arguments)
{
    QProcess process;
    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    environment.insert("LC_ALL", "C.UTF-8");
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
