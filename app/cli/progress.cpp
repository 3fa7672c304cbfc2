#include "progress.h"

#include "core/base/platform/platform.h"
#include "core/base/result.h"

#include <condition_variable>
#include <cstdio>

namespace opmend::cli {
namespace {

struct ProgressLine
{
    std::mutex mutex;
    QString stage;
    Cancellation meter;
    bool isShown = false;
};

ProgressLine &progressLine()
{
    static ProgressLine line;
    return line;
}

constexpr const char *eraseLine = "\r\x1b[K";

void drawUntil(const std::stop_token &stop)
{
    using namespace std::chrono_literals;
    ProgressLine &line = progressLine();
    const auto start = std::chrono::steady_clock::now();
    std::condition_variable_any stopping;
    std::unique_lock lock(line.mutex);
    for (auto next = start + 2s;
         !stopping.wait_until(lock, stop, next, [&] { return stop.stop_requested(); });
         next += 250ms) {
        const double done = line.meter.progress();
        const QString share = done < 0 ? QString() : QString(" %1%").arg(int(done * 100));
        const QString text =
            QString("opmend: %1…%2 (%3 s)").arg(line.stage, share).arg((next - start) / 1s);
        std::fputs((eraseLine + text).toUtf8().constData(), stderr);
        line.isShown = true;
    }
}

} // namespace

Progress::Progress()
{
    begin(Tr::tr("Working"));
    if (platform::isTerminal(fileno(stderr)) && qEnvironmentVariable("TERM") != "dumb")
        m_drawing = std::jthread(drawUntil);
}

Progress::~Progress()
{
    m_drawing = {};
    makeWay();
}

void Progress::begin(const QString &stage)
{
    const std::scoped_lock lock(progressLine().mutex);
    progressLine().stage = stage;
    progressLine().meter = {};
}

Cancellation Progress::meter()
{
    const std::scoped_lock lock(progressLine().mutex);
    return progressLine().meter;
}

std::unique_lock<std::mutex> Progress::makeWay()
{
    std::unique_lock lock(progressLine().mutex);
    if (std::exchange(progressLine().isShown, false))
        std::fputs(eraseLine, stderr);
    return lock;
}

} // namespace opmend::cli
