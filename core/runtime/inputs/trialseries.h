// Goes through every kind of input that a model takes.
#pragma once

#include "testinputs.h"
#include "turningpoints.h"

namespace opmend {

struct TrialSeries
{
    enum class Reply { Taken, Refused, Stop };
    using Run = std::function<Reply(const Trial &, const Tensors &)>;

    const InputMaker &maker;
    TurningPoints turningPoints;
    bool isCheap = false; ///< Runs cost so little that each kind is drawn several times.
    bool variesValues = true;
    /// Asked after the usual kinds. If so, a costly model gets the rest too.
    std::function<bool()> needsMore = [] { return false; };

    /// Finds sizes that `run` takes, and varies sizes and values from there. No inputs come twice.
    /// Fails if none can be made.
    Result<> run(const Run &run) const;
};

} // namespace opmend
