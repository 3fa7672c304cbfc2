// What TSan needs to work with a Qt that was built without it.
#include <QThreadPool>

#if __has_feature(thread_sanitizer)

#include <cstdarg>
#include <dlfcn.h>
#include <sanitizer/tsan_interface.h>

namespace {

/// Tells TSan that a task comes after all that its starter did. Races between running threads still
/// show.
class Handover : public QRunnable
{
public:
    explicit Handover(QRunnable *task)
        : m_task(task)
    {}

    __attribute__((no_sanitize("thread"))) void run() override
    {
        __tsan_acquire(this);
        const std::unique_ptr<QRunnable> owned(m_task->autoDelete() ? m_task : nullptr);
        m_task->run();
    }

private:
    QRunnable *m_task;
};

} // namespace

void QThreadPool::start(QRunnable *runnable, int priority)
{
    static const auto startInQt = reinterpret_cast<void (*)(QThreadPool *, QRunnable *, int)>(
        dlsym(RTLD_NEXT, "_ZN11QThreadPool5startEP9QRunnablei"));
    auto *handover = new Handover(runnable);
    __tsan_release(handover);
    startInQt(this, handover, priority);
}

// QProcess starts a child in shared memory, which TSan's own clone() takes for a fork and dies of.
extern "C" int __clone(int (*)(void *), void *, int, void *, ...);
extern "C" int clone(int (*function)(void *), void *stack, int flags, void *argument, ...) noexcept
{
    va_list rest;
    va_start(rest, argument);
    int *descriptor = va_arg(rest, int *);
    va_end(rest);
    return __clone(function, stack, flags, argument, descriptor, nullptr, nullptr);
}

// A result that nobody read is freed by its future's last owner, whom Qt counts out of TSan's
// sight.
extern "C" const char *__tsan_default_suppressions()
{
    return "race:QtPrivate::ResultStoreBase::clear";
}

#endif
