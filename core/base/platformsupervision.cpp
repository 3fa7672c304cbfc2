#include "platform.h"

#include <QDir>
#include <QFile>

#include <csignal>
#include <cstdio>
#include <fcntl.h>
#include <poll.h>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <sys/signalfd.h>
#include <sys/wait.h>
#include <unistd.h>

namespace opmend::platform {
namespace {

[[noreturn]] void becomeCommand(char **command)
{
    sigset_t none;
    sigemptyset(&none);
    sigprocmask(SIG_SETMASK, &none, nullptr);
    std::signal(SIGPIPE, SIG_DFL);
    setpgid(0, 0);
    prctl(PR_SET_PDEATHSIG, SIGKILL);
    dup2(::open("/dev/null", O_RDONLY | O_CLOEXEC), STDIN_FILENO);
    // A misread shape makes some toolchains allocate without bound.
    if (QFile priority("/proc/self/oom_score_adj"); priority.open(QIODevice::WriteOnly))
        priority.write("1000");
    execvp(command[0], command);
    std::perror(command[0]);
    constexpr int notStarted = 127;
    _exit(notStarted);
}

/// The command's status; nothing if it is to be stopped.
std::optional<int> awaitEnd(pid_t command, int signalQueue)
{
    for (;;) {
        std::array<pollfd, 2> watched{{{STDIN_FILENO, POLLIN, 0}, {signalQueue, POLLIN, 0}}};
        if (poll(watched.data(), watched.size(), -1) < 0 && errno == EINTR)
            continue;
        signalfd_siginfo received{};
        if (watched[0].revents != 0 || read(signalQueue, &received, sizeof received) <= 0
            || received.ssi_signo != SIGCHLD)
            return std::nullopt;
        if (int status = 0; waitpid(command, &status, WNOHANG) == command)
            return status;
    }
}

std::vector<pid_t> ownChildren()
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

/// Orphans come to us, so killing our children again and again reaches them all.
void killDescendants()
{
    while (waitpid(-1, nullptr, WNOHANG) >= 0) {
        std::vector<pid_t> children = ownChildren();
        // One that belongs to another user, as after sudo, cannot be waited for.
        std::erase_if(children, [](pid_t child) { return kill(child, SIGKILL) != 0; });
        if (children.empty())
            return;
        for (const pid_t child : children)
            waitpid(child, nullptr, 0);
    }
}

} // namespace

void supervise(char **command, const std::function<void()> &afterStop)
{
    // Ctrl+C then reaches only the parent, and we outlive it to tidy up.
    setsid();
    prctl(PR_SET_CHILD_SUBREAPER, 1);
    const rlimit noCore{0, 0};
    setrlimit(RLIMIT_CORE, &noCore);
    sigset_t heard;
    sigemptyset(&heard);
    for (const int number : {SIGCHLD, SIGTERM, SIGINT, SIGHUP})
        sigaddset(&heard, number);
    sigprocmask(SIG_BLOCK, &heard, nullptr);
    const int signalQueue = signalfd(-1, &heard, SFD_CLOEXEC);

    const pid_t child = fork();
    if (child == 0)
        becomeCommand(command);
    if (child < 0)
        _exit(1);
    const std::optional<int> status = awaitEnd(child, signalQueue);
    kill(-child, SIGKILL);
    killDescendants();
    if (!status) {
        sigset_t ofChildren;
        sigemptyset(&ofChildren);
        sigaddset(&ofChildren, SIGCHLD);
        sigprocmask(SIG_UNBLOCK, &ofChildren, nullptr);
        afterStop();
        _exit(1);
    }
    if (WIFSIGNALED(*status)) {
        sigprocmask(SIG_UNBLOCK, &heard, nullptr);
        std::signal(WTERMSIG(*status), SIG_DFL);
        raise(WTERMSIG(*status));
    }
    _exit(WEXITSTATUS(*status));
}

} // namespace opmend::platform
