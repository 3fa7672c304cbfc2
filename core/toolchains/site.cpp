#include "site.h"

#include <QDir>
#include <QProcess>

namespace opmend {

QString Site::text() const
{
    if (isPath())
        return "PATH";
    return prefix.isEmpty() || python.isEmpty() ? prefix + python : prefix + ": " + python;
}

Result<> Site::check() const
{
    if (prefixWords().isEmpty()) {
        if (!sharedFolder.isEmpty())
            return failure(Tr::tr("A shared folder is only of use with a prefix."));
        if (!python.isEmpty() && !QFileInfo::exists(python))
            return failure(Tr::tr("There is no Python environment at %1.").arg(python));
        return {};
    }
    if (sharedFolder.isEmpty())
        return failure(Tr::tr("A prefix needs a folder that both sides see."));
    if (!QFileInfo(outerFolder()).isDir())
        return failure(Tr::tr("The shared folder %1 does not exist.").arg(outerFolder()));
    return {};
}

Site Site::absolute() const
{
    Site site = *this;
    if (prefix.isEmpty() && !python.isEmpty())
        site.python = QDir::cleanPath(QFileInfo(python).absoluteFilePath());
    site.sharedFolder.replace(0, sharedFolder.section(':', 0, 0).size(), outerFolder());
    return site;
}

QStringList Site::prefixWords() const
{
    return QProcess::splitCommand(prefix);
}

QString Site::outerFolder() const
{
    return sharedFolder.isEmpty() ? QString()
                                  : QDir(sharedFolder.section(':', 0, 0)).absolutePath();
}

QString Site::pathInside(const QString &path) const
{
    const QString inside = sharedFolder.section(':', 1);
    return inside.isEmpty() ? path
                            : QDir(inside).filePath(QDir(outerFolder()).relativeFilePath(path));
}

} // namespace opmend
