// The system's calls on files and processes. A port starts here.
#pragma once

#include <QProcessEnvironment>
#include <QString>

#include <cstdint>
#include <functional>
#include <optional>
#include <string_view>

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

/// Who may do what with a file.
struct FileAccess
{
    uint32_t mode = 0;
    uint32_t owner = 0;
    uint32_t group = 0;
    QByteArray list; ///< Its access control list, if it has one.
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

/// Of the regular file that a path leads to.
std::optional<FileAccess> accessOf(const QString &path);
/// As a mask of permissions.
constexpr uint32_t everybody = 0777;
/// All rights for the owner, and for the group and others if they may read that file.
uint32_t readersOf(const QString &path);
void limitAccess(int descriptor, uint32_t mask);
/// As far as the file system and the user's rights allow. What cannot be given is withheld.
void grantAccess(int descriptor, const FileAccess &access);
/// Whether a path leads through the system's name for an open file, as /dev/stdout does.
bool namesDescriptor(const QString &path);

/// Each gives a descriptor for writing, or -1 with `errno` set. A private file is its owner's
/// alone.
int createFile(const QString &path, bool isPrivate);
/// The file vanishes when it is closed without `giveName`. Not every file system has such files.
int createNameless(const QString &folder, bool isPrivate);
/// Each is false, with `errno` set, on failure.
bool giveName(int descriptor, const QString &path);
bool writeAll(int descriptor, std::string_view bytes);
bool syncFile(int descriptor);
bool renameOver(const QString &from, const QString &to);

bool isTerminal(int descriptor);

/// Runs a command until it ends or this process's standard input closes, as it does when the parent
/// dies in any way. Then kills all that the command has started; on Linux, even what has left its
/// session. If the command was cut short, `afterStop` is called last. Ends this process as the
/// command did.
[[noreturn]] void supervise(char **command, const std::function<void()> &afterStop);
bool isKillSignal(int status);
/// Where the system can see to that.
void endWithParent();
/// What a worker's environment must have from its start.
QProcessEnvironment workerEnvironment();
/// Makes this process end with its parent, and be the first to go when memory runs out. Returns a
/// descriptor for its standard output, which libraries then no longer write to.
int becomeWorker();

} // namespace opmend::platform
