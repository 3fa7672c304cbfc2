#include "extras.h"

#ifdef Q_OS_LINUX
#include <QDir>
#include <QFile>

#include <csignal>
#include <fcntl.h>
#include <malloc.h>
#include <sys/prctl.h>
#include <sys/xattr.h>
#endif

namespace opmend::platform {
namespace {

#ifdef Q_OS_LINUX
class SystemExtras : public Extras
{
public:
    uint64_t copyRange(int from, int to, uint64_t offset, uint64_t length) const override
    {
        auto position = off_t(offset);
        const off_t start = lseek(to, 0, SEEK_CUR);
        for (ssize_t count = 1; count > 0 && uint64_t(position) < offset + length;)
            count = copy_file_range(from, &position, to, nullptr, offset + length - position, 0);
        // The disk can work while the next piece is copied.
        sync_file_range(to, start, 0, SYNC_FILE_RANGE_WRITE);
        return position - offset;
    }

    int syncData(int descriptor) const override { return fdatasync(descriptor); }

    int createNameless(const QByteArray &folder, mode_t mode) const override
    {
        if (::access(descriptorFolder, X_OK) != 0)
            return -1;
        return ::open(folder.constData(), O_WRONLY | O_CLOEXEC | O_TMPFILE, mode);
    }

    bool giveName(int descriptor, const QByteArray &path) const override
    {
        const QByteArray source = descriptorFolder + QByteArray::number(descriptor);
        return linkat(AT_FDCWD, source.constData(), AT_FDCWD, path.constData(), AT_SYMLINK_FOLLOW)
               == 0;
    }

    QByteArray accessListOf(const QByteArray &path) const override
    {
        const ssize_t size = getxattr(path.constData(), accessListName, nullptr, 0);
        QByteArray list(std::max<ssize_t>(size, 0), 0);
        if (size > 0)
            getxattr(path.constData(), accessListName, list.data(), list.size());
        return list;
    }

    bool setAccessList(int descriptor, const QByteArray &list) const override
    {
        if (!list.isEmpty())
            return fsetxattr(descriptor, accessListName, list.constData(), list.size(), 0) == 0;
        fremovexattr(descriptor, accessListName);
        return true;
    }

    QString descriptorRoot() const override { return "/proc"; }

    void endWithParent() const override { prctl(PR_SET_PDEATHSIG, SIGKILL); }

    void goFirstWithoutMemory() const override
    {
        if (QFile priority("/proc/self/oom_score_adj"); priority.open(QIODevice::WriteOnly))
            priority.write("1000");
    }

    void adoptOrphans() const override { prctl(PR_SET_CHILD_SUBREAPER, 1); }

    std::vector<pid_t> ownChildren() const override
    {
        std::vector<pid_t> children;
        for (const QString &name : QDir("/proc").entryList({"[0-9]*"}, QDir::Dirs, QDir::NoSort)) {
            QFile file("/proc/" + name + "/stat");
            const QByteArray line = file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
            // The program's name stands in brackets, and may hold anything.
            if (line.mid(line.lastIndexOf(')') + 2).split(' ').value(1).toInt() == getpid())
                children.push_back(name.toInt());
        }
        return children;
    }

    void tuneWorkerEnvironment(QProcessEnvironment &environment) const override
    {
        // Faulting gigabytes in by small pages takes longer than the arithmetic on them.
        if (!environment.contains("GLIBC_TUNABLES"))
            environment.insert("GLIBC_TUNABLES", "glibc.malloc.hugetlb=1");
    }

    void tuneWorker(int input, int output) const override
    {
        // Tensors of many megabytes go through the pipes, and through the heap again and again.
        constexpr int pipeBytes = 1 << 20;
        fcntl(input, F_SETPIPE_SZ, pipeBytes);
        fcntl(output, F_SETPIPE_SZ, pipeBytes);
#ifdef __GLIBC__
        mallopt(M_MMAP_THRESHOLD, 32 << 20);
        mallopt(M_TRIM_THRESHOLD, 512 << 20);
#endif
    }

private:
    static constexpr auto accessListName = "system.posix_acl_access";
    static constexpr auto descriptorFolder = "/proc/self/fd/";
};
#else
using SystemExtras = Extras;
#endif

} // namespace

const Extras &extras()
{
    static const Extras plain;
    static const SystemExtras system;
    static const bool isPlain = qEnvironmentVariableIsSet("OPMEND_PLAIN_POSIX");
    return isPlain ? plain : system;
}

} // namespace opmend::platform
