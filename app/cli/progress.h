// Shows on a terminal what a slow subcommand is doing.
#pragma once

#include "core/base/cancellation.h"

#include <QString>

#include <mutex>
#include <thread>

namespace opmend::cli {

/// While it lives, and once two seconds have passed, one line on standard error has the stage, how
/// far that has come, and the time so far. Nothing is shown unless standard error is a terminal.
class Progress
{
public:
    Progress();
    ~Progress();
    Q_DISABLE_COPY_MOVE(Progress)

    static void begin(const QString &stage);
    /// For the work of the current stage to report to.
    static Cancellation meter();
    /// Clears the line, and keeps it clear for as long as the lock is held.
    static std::unique_lock<std::mutex> makeWay();

private:
    std::jthread m_drawing;
};

} // namespace opmend::cli
