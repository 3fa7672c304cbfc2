#include "platform.h"

#include <QFile>

#include <csignal>
#include <fcntl.h>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <unistd.h>

namespace opmend::platform {
namespace {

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

void leadProcessGroup()
{
    setsid();
    prctl(PR_SET_PDEATHSIG, SIGKILL);
}

void killProcessGroup(int64_t leader)
{
    if (leader > 1)
        kill(pid_t(-leader), SIGKILL);
}

bool isKillSignal(int status)
{
    return status == SIGKILL;
}

int becomeWorker()
{
    prctl(PR_SET_PDEATHSIG, SIGKILL);
    if (QFile priority("/proc/self/oom_score_adj"); priority.open(QIODevice::WriteOnly))
        priority.write("1000");
    const int output = dup(STDOUT_FILENO);
    dup2(STDERR_FILENO, STDOUT_FILENO);
    return output;
}

} // namespace opmend::platform
