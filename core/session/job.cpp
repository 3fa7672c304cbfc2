#include "job.h"

#include <QFutureWatcher>
#include <QThreadPool>
#include <QtConcurrentRun>

#include <atomic>

namespace opmend {
namespace {

QThreadPool *jobPool()
{
    // A long verification must not hold up a layout, however few cores there are.
    constexpr int fewestThreads = 8;
    QThreadPool *pool = QThreadPool::globalInstance();
    if (pool->maxThreadCount() < fewestThreads)
        pool->setMaxThreadCount(fewestThreads);
    return pool;
}

} // namespace

std::optional<double> Job::progress() const
{
    const double share = m_cancellation.progress();
    return m_isRunning && share >= 0 ? std::optional(share) : std::nullopt;
}

void Job::cancel()
{
    dropRun();
    if (std::exchange(m_isRunning, false))
        emit runningChanged();
}

void Job::dropRun()
{
    std::exchange(m_cancellation, {}).request();
    ++m_run;
}

void Job::launch(std::function<void(const Cancellation &)> work, std::function<void()> done)
{
    dropRun();
    m_isRunning = true;
    // Qt orders the two threads as well, but where ThreadSanitizer cannot see it.
    const auto hasFinished = std::make_shared<std::atomic_bool>(false);
    auto *watcher = new QFutureWatcher<void>(this);
    connect(watcher, &QFutureWatcherBase::finished, this,
            [this, watcher, hasFinished, run = m_run, done = std::move(done)] {
                watcher->deleteLater();
                if (run != m_run || !*hasFinished)
                    return;
                m_isRunning = false;
                done();
                emit runningChanged();
            });
    watcher->setFuture(QtConcurrent::run(
        jobPool(), [work = std::move(work), cancellation = m_cancellation, hasFinished] {
            work(cancellation);
            *hasFinished = true;
        }));
    emit runningChanged();
}

} // namespace opmend
