#include "platform.h"

#include <QFile>
#include <QFileInfo>

#include <csignal>
#include <cstdio>
#include <fcntl.h>
#include <malloc.h>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <sys/xattr.h>
#include <unistd.h>

namespace opmend::platform {
namespace {

constexpr auto accessListName = "system.posix_acl_access";
constexpr auto descriptorFolder = "/proc/self/fd/";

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
    return {fileKindOf(status.st_mode), status.st_dev,         status.st_ino,
            uint64_t(status.st_size),   status.st_mtim.tv_sec, status.st_mtim.tv_nsec};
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
    auto position = off_t(offset);
    const off_t start = lseek(to, 0, SEEK_CUR);
    for (ssize_t count = 1; count > 0 && uint64_t(position) < offset + length;)
        count = copy_file_range(from, &position, to, nullptr, offset + length - position, 0);
    // The disk can work while the next piece is copied.
    sync_file_range(to, start, 0, SYNC_FILE_RANGE_WRITE);
    return position - offset;
}

std::optional<FileAccess> accessOf(const QString &path)
{
    const QByteArray name = QFile::encodeName(path);
    struct stat status{};
    if (stat(name.constData(), &status) != 0 || !S_ISREG(status.st_mode))
        return std::nullopt;
    const ssize_t size = getxattr(name.constData(), accessListName, nullptr, 0);
    QByteArray list(std::max<ssize_t>(size, 0), 0);
    if (size > 0)
        getxattr(name.constData(), accessListName, list.data(), list.size());
    return FileAccess{status.st_mode & ACCESSPERMS, status.st_uid, status.st_gid, list};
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
    fremovexattr(descriptor, accessListName);
    const bool hasGroup = fchown(descriptor, access.owner, access.group) == 0
                          || fchown(descriptor, uid_t(-1), access.group) == 0;
    const bool hasSameMembers =
        hasGroup
        && (access.list.isEmpty()
            || fsetxattr(descriptor, accessListName, access.list.constData(), access.list.size(), 0)
                   == 0);
    // Other people than before get only what everybody had.
    const mode_t asEverybody = (access.mode & S_IRWXO) << 3;
    fchmod(descriptor, access.mode & (hasSameMembers ? ACCESSPERMS : ~S_IRWXG | asEverybody));
}

bool namesDescriptor(const QString &path)
{
    constexpr int mostLinks = 40;
    QFileInfo step(path);
    for (int links = 0; links < mostLinks; ++links) {
        if (QFileInfo(step.path()).canonicalFilePath().startsWith("/proc/")
            || step.filePath().startsWith(descriptorFolder))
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
    if (::access(descriptorFolder, X_OK) != 0)
        return -1;
    return ::open(QFile::encodeName(folder).constData(), O_WRONLY | O_CLOEXEC | O_TMPFILE,
                  creationMode(isPrivate));
}

bool giveName(int descriptor, const QString &path)
{
    const QByteArray source = descriptorFolder + QByteArray::number(descriptor);
    return linkat(AT_FDCWD, source.constData(), AT_FDCWD, QFile::encodeName(path).constData(),
                  AT_SYMLINK_FOLLOW)
           == 0;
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
    return fdatasync(descriptor) == 0 || errno == EINVAL || errno == ENOTSUP;
}

bool renameOver(const QString &from, const QString &to)
{
    return std::rename(QFile::encodeName(from).constData(), QFile::encodeName(to).constData()) == 0;
}

bool isTerminal(int descriptor)
{
    return isatty(descriptor) == 1;
}

bool isKillSignal(int status)
{
    return status == SIGKILL;
}

QProcessEnvironment workerEnvironment()
{
    // Faulting gigabytes in by small pages takes longer than the arithmetic on them.
    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    if (!environment.contains("GLIBC_TUNABLES"))
        environment.insert("GLIBC_TUNABLES", "glibc.malloc.hugetlb=1");
    return environment;
}

int becomeWorker()
{
    prctl(PR_SET_PDEATHSIG, SIGKILL);
    if (QFile priority("/proc/self/oom_score_adj"); priority.open(QIODevice::WriteOnly))
        priority.write("1000");
    const int output = dup(STDOUT_FILENO);
    dup2(STDERR_FILENO, STDOUT_FILENO);
    // Tensors of many megabytes go through the pipes, and through the heap again and again.
    constexpr int pipeBytes = 1 << 20;
    fcntl(STDIN_FILENO, F_SETPIPE_SZ, pipeBytes);
    fcntl(output, F_SETPIPE_SZ, pipeBytes);
    mallopt(M_MMAP_THRESHOLD, 32 << 20);
    mallopt(M_TRIM_THRESHOLD, 512 << 20);
    return output;
}

} // namespace opmend::platform
