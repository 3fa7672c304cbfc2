// Runs the original and the edited model side by side, on every kind of input.
#pragma once

#include "core/runtime/inputs/trialseries.h"
#include "core/runtime/process/runner.h"
#include "evidence.h"
#include "modelpair.h"

namespace opmend {

/// They can be used again for the next pair of models.
struct RunnerPair
{
    Runner before;
    Runner after;
};

struct PairedOutcome
{
    /// Present unless there were runs and none has failed.
    std::optional<Verification> verdict;
    bool hasOriginalRun = false;
};

PairedOutcome runSideBySide(const ModelPair &pair, const InputOptions &inputs, RunnerPair &runners,
                            Evidence &evidence);

/// Whether the model is so small that more runs cost next to nothing.
bool isCheapToRun(const Model &model, const Tensors &inputs);
/// "The inputs: ordinary values; batch=2."
QString occasionText(const Trial &trial, const InputMaker &maker, const Tensors &inputs);

} // namespace opmend
