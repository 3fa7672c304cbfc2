#include "filereplacement.h"

#include "paths.h"

#include <QDir>
#include <QRandomGenerator>

#include <cerrno>

namespace opmend {
namespace {

/// A name like /dev/stdout is a link too, but stands for the file that the shell has opened.
QString placeToWrite(const QString &path)
{
    return platform::namesDescriptor(path) ? QFileInfo(path).canonicalFilePath()
                                           : absolutePath(path);
}

} // namespace

FileReplacement::FileReplacement(const QString &path, FileRole role)
    : m_path(path)
    , m_place(placeToWrite(path))
    , m_role(role)
    , m_access(platform::accessOf(path))
{}

FileReplacement::~FileReplacement()
{
    if (m_descriptor >= 0)
        platform::closeFile(m_descriptor);
    if (!m_draftPath.isEmpty())
        QFile::remove(m_draftPath);
}

Result<> FileReplacement::open()
{
    const QFileInfo former(m_path);
    if (m_place.isEmpty() || (former.exists() && !former.isFile()))
        return failure(Tr::tr("%1 is a folder or a device. Give a file name.").arg(m_path));
    if (!QFileInfo(former.path()).isDir())
        return failure(Tr::tr("The folder %1 does not exist.").arg(former.path()));
    if (Result<> allowed = InputGuard::checkWriting(m_path, m_role); !allowed)
        return allowed;
    if (former.exists() && !former.isSymLink() && !former.isWritable())
        return failed(EACCES);

    const bool isPrivate = m_access.has_value();
    m_descriptor = platform::createNameless(QFileInfo(m_place).path(), isPrivate);
    if (m_descriptor >= 0)
        return {};
    const QString draft = newDraftPath();
    m_descriptor = platform::createFile(draft, isPrivate);
    if (m_descriptor < 0)
        return failed(errno);
    m_draftPath = draft;
    return {};
}

void FileReplacement::setAudience(uint32_t audience)
{
    platform::limitAccess(m_descriptor, audience);
    if (m_access)
        m_access->mode &= audience;
}

Result<> FileReplacement::write(std::string_view bytes)
{
    return platform::writeAll(m_descriptor, bytes) ? Result<>() : failed(errno);
}

Result<QString> FileReplacement::draftPath()
{
    if (m_draftPath.isEmpty()) {
        const QString draft = newDraftPath();
        if (!platform::giveName(m_descriptor, draft))
            return failure(failed(errno).error());
        m_draftPath = draft;
    }
    return m_draftPath;
}

Result<> FileReplacement::sync()
{
    return platform::syncFile(m_descriptor) ? Result<>() : failed(errno);
}

Result<> FileReplacement::finish()
{
    if (m_descriptor < 0)
        return {};
    if (m_access)
        platform::grantAccess(m_descriptor, *m_access);
    return sync().and_then([this] { return draftPath(); }).map([this](const QString &) {
        platform::closeFile(std::exchange(m_descriptor, -1));
    });
}

Result<> FileReplacement::commit()
{
    if (Result<> finished = finish(); !finished)
        return finished;
    if (!platform::renameOver(m_draftPath, m_place))
        return failed(errno);
    m_draftPath.clear();
    return {};
}

QString FileReplacement::newDraftPath() const
{
    return QFileInfo(m_place).dir().filePath(
        ".opmend-" + QString::number(QRandomGenerator::system()->generate64(), 16));
}

Result<> FileReplacement::failed(int error) const
{
    return failure(Tr::tr("Cannot write %1: %2.").arg(m_path, qt_error_string(error)));
}

} // namespace opmend
