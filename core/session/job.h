#pragma once

#include "core/base/cancellation.h"

#include <QFutureWatcher>
#include <QtConcurrentRun>

namespace opmend {

/// Runs work off the UI thread. Starting again, or destroying the Job, cancels the run before,
/// whose result is then dropped. The work must hold copies of all that it reads.
class Job
{
public:
    Job() = default;
    ~Job() { cancel(); }
    Q_DISABLE_COPY_MOVE(Job)

    bool isRunning() const { return m_isRunning; }

    std::optional<double> progress() const
    {
        return m_isRunning && m_cancellation.progress() >= 0
                   ? std::optional(m_cancellation.progress())
                   : std::nullopt;
    }

    /// Asks the work to stop, but still delivers its result: it may have had its effect already.
    void interrupt() { m_cancellation.request(); }

    void cancel()
    {
        std::exchange(m_cancellation, {}).request();
        m_isRunning = false;
        ++m_run;
    }

    template<typename Work, typename Done>
    void start(Work work, Done done)
    {
        using Value = std::invoke_result_t<Work, const Cancellation &>;
        cancel();
        m_isRunning = true;
        auto *watcher = new QFutureWatcher<Value>(&m_context);
        QObject::connect(watcher, &QFutureWatcherBase::finished, &m_context,
                         [this, watcher, run = m_run, done = std::move(done)] {
                             watcher->deleteLater();
                             if (run != m_run)
                                 return;
                             m_isRunning = false;
                             done(watcher->result());
                         });
        // A long verification must not hold up a layout, however few cores there are.
        QThreadPool::globalInstance()->setMaxThreadCount(std::max(QThread::idealThreadCount(), 8));
        watcher->setFuture(QtConcurrent::run(std::move(work), m_cancellation));
    }

private:
    QObject m_context;
    Cancellation m_cancellation;
    uint64_t m_run = 0;
    bool m_isRunning = false;
};

} // namespace opmend
