#include "platform.h"

#include "extras.h"

#include <csignal>
#include <cstdio>
#include <fcntl.h>
#include <poll.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

namespace opmend::platform {
namespace {

constexpr std::array heardSignals{SIGCHLD, SIGTERM, SIGINT, SIGHUP};
/// The handler writes each signal's number into it, so that one `poll` can wait for those too.
std::array<int, 2> signalPipe{-1, -1};

void noteSignal(int number)
{
    const int former = errno;
    const char byte = char(number);
    [[maybe_unused]] const ssize_t written = write(signalPipe[1], &byte, 1);
    errno = former;
}

void handleSignals(void (*handler)(int))
{
    struct sigaction action{};
    action.sa_handler = handler;
    action.sa_flags = SA_RESTART | SA_NOCLDSTOP;
    for (const int number : heardSignals)
        sigaction(number, &action, nullptr);
    sigset_t none;
    sigemptyset(&none);
    sigprocmask(SIG_SETMASK, &none, nullptr);
}

bool listenForSignals()
{
    if (pipe(signalPipe.data()) != 0)
        return false;
    for (const int end : signalPipe) {
        fcntl(end, F_SETFD, FD_CLOEXEC);
        fcntl(end, F_SETFL, O_NONBLOCK);
    }
    handleSignals(noteSignal);
    return true;
}

[[noreturn]] void becomeCommand(char **command)
{
    handleSignals(SIG_DFL);
    std::signal(SIGPIPE, SIG_DFL);
    setpgid(0, 0);
    extras().endWithParent();
    dup2(::open("/dev/null", O_RDONLY | O_CLOEXEC), STDIN_FILENO);
    // A misread shape makes some toolchains allocate without bound.
    extras().goFirstWithoutMemory();
    execvp(command[0], command);
    std::perror(command[0]);
    constexpr int notStarted = 127;
    _exit(notStarted);
}

/// The command's status; nothing if it is to be stopped.
std::optional<int> awaitEnd(pid_t command)
{
    for (;;) {
        std::array<pollfd, 2> watched{{{STDIN_FILENO, POLLIN, 0}, {signalPipe[0], POLLIN, 0}}};
        if (poll(watched.data(), watched.size(), -1) < 0 && errno == EINTR)
            continue;
        char number = 0;
        if (watched[0].revents != 0 || read(signalPipe[0], &number, 1) <= 0 || number != SIGCHLD)
            return std::nullopt;
        if (int status = 0; waitpid(command, &status, WNOHANG) == command)
            return status;
    }
}

/// Orphans come to us, so killing our children again and again reaches them all.
void killDescendants()
{
    while (waitpid(-1, nullptr, WNOHANG) >= 0) {
        std::vector<pid_t> children = extras().ownChildren();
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
    extras().adoptOrphans();
    const rlimit noCore{0, 0};
    setrlimit(RLIMIT_CORE, &noCore);

    const pid_t child = listenForSignals() ? fork() : -1;
    if (child == 0)
        becomeCommand(command);
    if (child < 0)
        _exit(1);
    // The child does the same, but may not have got there when it is to be stopped.
    setpgid(child, child);
    const std::optional<int> status = awaitEnd(child);
    kill(-child, SIGKILL);
    killDescendants();
    if (!status) {
        std::signal(SIGCHLD, SIG_DFL);
        afterStop();
        _exit(1);
    }
    if (WIFSIGNALED(*status)) {
        std::signal(WTERMSIG(*status), SIG_DFL);
        raise(WTERMSIG(*status));
    }
    _exit(WEXITSTATUS(*status));
}

bool isKillSignal(int status)
{
    return status == SIGKILL;
}

void endWithParent()
{
    extras().endWithParent();
}

QProcessEnvironment workerEnvironment()
{
    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    extras().tuneWorkerEnvironment(environment);
    return environment;
}

int becomeWorker()
{
    extras().endWithParent();
    extras().goFirstWithoutMemory();
    const int output = dup(STDOUT_FILENO);
    dup2(STDERR_FILENO, STDOUT_FILENO);
    extras().tuneWorker(STDIN_FILENO, output);
    return output;
}

} // namespace opmend::platform
