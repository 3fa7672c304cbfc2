// Runs work off the UI thread, and brings its result or its failure back.
#pragma once

#include "core/base/cancellation.h"
#include "core/base/result.h"

#include <QObject>

#include <functional>
#include <memory>
#include <optional>

namespace opmend {

/// A Result stays as it is, and any other type becomes one.
template<typename T>
struct AsResult
{
    using Type = Result<T>;
};

template<typename T>
struct AsResult<Result<T>>
{
    using Type = Result<T>;
};

/// Starting again, or destroying the Job, cancels the run before, whose result is then dropped. The
/// work must hold copies of all that it reads.
class Job : public QObject
{
    Q_OBJECT

public:
    Job() = default;
    ~Job() override { m_cancellation.request(); }

    bool isRunning() const { return m_isRunning; }
    std::optional<double> progress() const;

    /// Asks the work to stop, but still delivers its result: it may have had its effect already.
    void interrupt() { m_cancellation.request(); }
    void cancel();

    /// `done` always gets a Result, since an exception in `work` becomes its error.
    template<typename Work, typename Done>
    void start(Work work, Done done)
    {
        using Outcome = typename AsResult<std::invoke_result_t<Work, const Cancellation &>>::Type;
        const auto outcome = std::make_shared<std::optional<Outcome>>();
        launch(
            [outcome, work = std::move(work)](const Cancellation &cancellation) {
                try {
                    outcome->emplace(work(cancellation));
                } catch (...) {
                    outcome->emplace(failure(Error::fromException()));
                }
            },
            [outcome, done = std::move(done)] { done(**outcome); });
    }

signals:
    /// At the start, on cancelling, and after `done`.
    void runningChanged();

private:
    void launch(std::function<void(const Cancellation &)> work, std::function<void()> done);
    void dropRun();

    Cancellation m_cancellation;
    uint64_t m_run = 0;
    bool m_isRunning = false;
};

} // namespace opmend
