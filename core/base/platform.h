// Every call that is particular to POSIX or Linux. A port starts here.
#pragma once

#include <QString>

#include <cstdint>

namespace opmend::platform {

struct FileStatus
{
    enum class Kind { Missing, Regular, Folder, Other };

    Kind kind = Kind::Missing;
    uint64_t device = 0;
    uint64_t inode = 0;
    uint64_t size = 0;
    int64_t seconds = 0;
    int64_t nanoseconds = 0;

    bool operator==(const FileStatus &) const = default;
};

/// A descriptor, or -1 with `errno` set.
int openForReading(const QString &path);
void closeFile(int descriptor);
FileStatus statusOf(int descriptor);
FileStatus statusOf(const QString &path);
/// Short at the end of the file; -1 with `errno` set on failure.
int64_t readAt(int descriptor, char *bytes, uint64_t offset, uint64_t length);
/// Appends a range to another file inside the kernel, and returns how many bytes that did.
uint64_t copyRange(int from, int to, uint64_t offset, uint64_t length);

/// For a child process, so that what it starts can be killed with it.
void leadProcessGroup();
void killProcessGroup(int64_t leader);
bool isKillSignal(int status);
/// Makes this process end with its parent, and be the first to go when memory runs out. Returns a
/// descriptor for its standard output, which libraries then no longer write to.
int becomeWorker();

} // namespace opmend::platform
