// Stops a job, and tells how far it has come.
#pragma once

#include <atomic>
#include <memory>

namespace opmend {

/// Shared between a job and whoever started it. A cancelled job returns early, and its result is
/// incomplete and must be dropped.
class Cancellation
{
public:
    void request() const { m_state->isRequested = true; }
    bool isRequested() const { return m_state->isRequested; }

    /// The way back: how far the job has come, from 0 to 1.
    void report(double progress) const { m_state->progress = m_start + progress * m_share; }
    double progress() const { return m_state->progress; }
    /// The same, for one of `count` equal parts of the job.
    Cancellation part(size_t index, size_t count) const
    {
        Cancellation share = *this;
        share.m_share /= double(count);
        share.m_start += share.m_share * double(index);
        return share;
    }

private:
    struct State
    {
        std::atomic_bool isRequested = false;
        std::atomic<double> progress = -1;
    };

    std::shared_ptr<State> m_state = std::make_shared<State>();
    double m_start = 0;
    double m_share = 1;
};

} // namespace opmend
