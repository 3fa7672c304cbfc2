#include "pythondriver.h"

#include <QDir>

namespace opmend {

Result<> startPythonDriver(Scratch &scratch, const QString &interpreter,
                           const QStringList &arguments)
{
    if (Result<> usable = scratch.check(); !usable)
        return usable;
    for (const QFileInfo &source : QDir(":/toolchains").entryInfoList({"*.py"})) {
        if (QFile file(source.filePath()); !file.copy(scratch.path(source.fileName())))
            return failure(scratch.path() + ": " + file.errorString());
    }
    return scratch.start(
        QStringList{interpreter, "-u", "-B", scratch.pathInside("opmend_driver.py")} + arguments);
}

} // namespace opmend
