// What a system offers beyond POSIX. Each call has a fallback, which is slower or less thorough.
#pragma once

#include <QProcessEnvironment>
#include <QString>

#include <cerrno>
#include <cstdint>
#include <sys/types.h>
#include <unistd.h>
#include <vector>

namespace opmend::platform {

class Extras
{
public:
    Extras() = default;
    virtual ~Extras() = default;
    Q_DISABLE_COPY_MOVE(Extras)

    /// The caller copies the rest itself.
    virtual uint64_t copyRange(int /*from*/, int /*to*/, uint64_t /*offset*/,
                               uint64_t /*length*/) const
    {
        return 0;
    }
    virtual int syncData(int descriptor) const { return fsync(descriptor); }
    /// The caller takes a hidden name instead.
    virtual int createNameless(const QByteArray & /*folder*/, mode_t /*mode*/) const { return -1; }
    virtual bool giveName(int /*descriptor*/, const QByteArray & /*path*/) const
    {
        errno = ENOTSUP;
        return false;
    }
    virtual QByteArray accessListOf(const QByteArray & /*path*/) const { return {}; }
    /// An empty list removes the one that is there.
    virtual bool setAccessList(int /*descriptor*/, const QByteArray &list) const
    {
        return list.isEmpty();
    }
    /// Under this folder the system has its names for open files.
    virtual QString descriptorRoot() const { return "/dev/fd"; }

    /// Without it, a child learns of its parent's end when its input closes.
    virtual void endWithParent() const {}
    virtual void goFirstWithoutMemory() const {}
    /// Without these two, only a command's process group is ended.
    virtual void adoptOrphans() const {}
    virtual std::vector<pid_t> ownChildren() const { return {}; }
    virtual void tuneWorkerEnvironment(QProcessEnvironment & /*environment*/) const {}
    virtual void tuneWorker(int /*input*/, int /*output*/) const {}
};

/// This system's, or with OPMEND_PLAIN_POSIX in the environment the fallbacks, to test those.
const Extras &extras();

} // namespace opmend::platform
