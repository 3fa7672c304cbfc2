#include "platform.h"

#include "extras.h"

#include <QFile>
#include <QFileInfo>

#include <cstdio>
#include <fcntl.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <unistd.h>

namespace opmend::platform {
namespace {

mode_t creationMode(bool isPrivate)
{
    return isPrivate ? 0600 : 0666;
}

FileStatus::Kind fileKindOf(mode_t mode)
{
    using enum FileStatus::Kind;
    if (S_ISREG(mode))
        return Regular;
    return S_ISDIR(mode) ? Folder : Other;
}

FileStatus converted(const struct stat &status)
{
#ifdef Q_OS_DARWIN
    const timespec &changed = status.st_mtimespec;
#else
    const timespec &changed = status.st_mtim;
#endif
    return {fileKindOf(status.st_mode), status.st_dev,  status.st_ino,
            uint64_t(status.st_size),   changed.tv_sec, changed.tv_nsec};
}

} // namespace

int openForReading(const QString &path)
{
    // Without O_NONBLOCK a named pipe would hang us before we can refuse it.
    constexpr int flags = O_RDONLY | O_CLOEXEC | O_NONBLOCK;
    const QByteArray name = QFile::encodeName(path);
    const int descriptor = ::open(name.constData(), flags);
    rlimit limit{};
    if (descriptor >= 0 || errno != EMFILE || getrlimit(RLIMIT_NOFILE, &limit) != 0)
        return descriptor;
    // Some exporters write a file for each tensor.
    limit.rlim_cur = limit.rlim_max;
    setrlimit(RLIMIT_NOFILE, &limit);
    return ::open(name.constData(), flags);
}

void closeFile(int descriptor)
{
    close(descriptor);
}

FileStatus statusOf(int descriptor)
{
    struct stat status{};
    return fstat(descriptor, &status) == 0 ? converted(status) : FileStatus();
}

FileStatus statusOf(const QString &path)
{
    struct stat status{};
    return stat(QFile::encodeName(path).constData(), &status) == 0 ? converted(status)
                                                                   : FileStatus();
}

int64_t readAt(int descriptor, char *bytes, uint64_t offset, uint64_t length)
{
    uint64_t done = 0;
    while (done < length) {
        const ssize_t count = pread(descriptor, bytes + done, length - done, off_t(offset + done));
        if (count == 0)
            break;
        if (count < 0 && errno != EINTR)
            return -1;
        done += std::max<ssize_t>(count, 0);
    }
    return int64_t(done);
}

uint64_t copyRange(int from, int to, uint64_t offset, uint64_t length)
{
    return extras().copyRange(from, to, offset, length);
}

std::optional<FileAccess> accessOf(const QString &path)
{
    const QByteArray name = QFile::encodeName(path);
    struct stat status{};
    if (stat(name.constData(), &status) != 0 || !S_ISREG(status.st_mode))
        return std::nullopt;
    return FileAccess{status.st_mode & everybody, status.st_uid, status.st_gid,
                      extras().accessListOf(name)};
}

uint32_t readersOf(const QString &path)
{
    const std::optional<FileAccess> access = accessOf(path);
    const uint32_t mode = access ? access->mode : everybody;
    return S_IRWXU | (mode & (S_IRGRP | S_IROTH) ? S_IRWXG : 0) | (mode & S_IROTH ? S_IRWXO : 0);
}

void limitAccess(int descriptor, uint32_t mask)
{
    if (struct stat status{}; mask != everybody && fstat(descriptor, &status) == 0)
        fchmod(descriptor, status.st_mode & mask);
}

void grantAccess(int descriptor, const FileAccess &access)
{
    // The folder may have handed down a list that the former file did not have.
    extras().setAccessList(descriptor, {});
    const bool hasGroup = fchown(descriptor, access.owner, access.group) == 0
                          || fchown(descriptor, uid_t(-1), access.group) == 0;
    const bool hasSameMembers = hasGroup && extras().setAccessList(descriptor, access.list);
    // Other people than before get only what everybody had.
    const mode_t asEverybody = (access.mode & S_IRWXO) << 3;
    fchmod(descriptor, access.mode & (hasSameMembers ? everybody : ~S_IRWXG | asEverybody));
}

bool namesDescriptor(const QString &path)
{
    constexpr int mostLinks = 40;
    const QString root = extras().descriptorRoot() + '/';
    QFileInfo step(path);
    for (int links = 0; links < mostLinks; ++links) {
        if ((QFileInfo(step.path()).canonicalFilePath() + '/').startsWith(root)
            || step.filePath().startsWith(root))
            return true;
        if (!step.isSymLink())
            break;
        step = QFileInfo(step.symLinkTarget());
    }
    return false;
}

int createFile(const QString &path, bool isPrivate)
{
    return ::open(QFile::encodeName(path).constData(), O_WRONLY | O_CLOEXEC | O_CREAT | O_EXCL,
                  creationMode(isPrivate));
}

int createNameless(const QString &folder, bool isPrivate)
{
    return extras().createNameless(QFile::encodeName(folder), creationMode(isPrivate));
}

bool giveName(int descriptor, const QString &path)
{
    return extras().giveName(descriptor, QFile::encodeName(path));
}

bool writeAll(int descriptor, std::string_view bytes)
{
    while (!bytes.empty()) {
        const ssize_t count = ::write(descriptor, bytes.data(), bytes.size());
        if (count < 0 && errno != EINTR)
            return false;
        bytes.remove_prefix(std::max<ssize_t>(count, 0));
    }
    return true;
}

bool syncFile(int descriptor)
{
    // Some file systems have nothing to sync, and say so.
    return extras().syncData(descriptor) == 0 || errno == EINVAL || errno == ENOTSUP;
}

bool renameOver(const QString &from, const QString &to)
{
    return std::rename(QFile::encodeName(from).constData(), QFile::encodeName(to).constData()) == 0;
}

bool isTerminal(int descriptor)
{
    return isatty(descriptor) == 1;
}

} // namespace opmend::platform
