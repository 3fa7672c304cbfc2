#include "paths.h"

#include "platform/platform.h"

#include <QDir>

namespace opmend {
namespace {

bool areOne(const QString &first, const QString &second, platform::FileStatus::Kind kind)
{
    const platform::FileStatus a = platform::statusOf(first);
    const platform::FileStatus b = platform::statusOf(second);
    return a.kind == kind && b.kind == kind && a.device == b.device && a.inode == b.inode;
}

} // namespace

QString absolutePath(const QString &path)
{
    const QFileInfo file(path);
    const QString folder =
        path.split('/').contains("..") ? QFileInfo(file.path()).canonicalFilePath() : QString();
    return folder.isEmpty() ? file.absoluteFilePath() : QDir(folder).filePath(file.fileName());
}

bool isSameFile(const QString &first, const QString &second)
{
    return areOne(first, second, platform::FileStatus::Kind::Regular);
}

bool isSamePlace(const QString &first, const QString &second)
{
    const QFileInfo a(first);
    const QFileInfo b(second);
    return a.fileName() == b.fileName()
           && areOne(a.path(), b.path(), platform::FileStatus::Kind::Folder);
}

bool isTaken(const QString &path)
{
    const QFileInfo place(path);
    return place.exists() || place.isSymLink();
}

} // namespace opmend
