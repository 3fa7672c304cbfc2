// How long a run on made-up inputs may take.
#pragma once

#include <QElapsedTimer>

#include <algorithm>
#include <chrono>
#include <optional>

namespace opmend {

/// Such inputs can make a loop endless. The first run that ends shows what is usual.
class Patience
{
public:
    explicit Patience(bool isCheap = false)
        : m_isCheap(isCheap)
    {}

    std::chrono::milliseconds limit() const
    {
        using namespace std::chrono_literals;
        return m_slowest ? 15s + 50 * *m_slowest : 10min;
    }

    /// A small original may be endless on one kind after the other, and is given up sooner.
    std::chrono::milliseconds limitOfOriginal() const
    {
        using namespace std::chrono_literals;
        if (!m_isCheap)
            return limit();
        return m_slowest ? 3s + 50 * *m_slowest : 20s;
    }

    void startRun() { m_timer.start(); }
    void endRun()
    {
        m_slowest =
            std::max(m_slowest, std::optional(std::chrono::milliseconds(m_timer.elapsed())));
    }

private:
    bool m_isCheap;
    QElapsedTimer m_timer;
    std::optional<std::chrono::milliseconds> m_slowest;
};

} // namespace opmend
