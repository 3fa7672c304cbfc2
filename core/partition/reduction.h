// Cuts a failing model down to the few nodes that make it fail.
#pragma once

#include "core/runtime/inputs/testinputs.h"
#include "core/toolchains/toolchain.h"

namespace opmend {

struct ReductionOptions
{
    Toolchain judge; ///< Without a command, ONNX Runtime judges.
    InputOptions inputs;
    bool hidesWeights = false;
    Cancellation cancellation;
};

struct Reduction
{
    Model model;
    QString failure; ///< What the judge says of it.
    int trials = 0;

    QString text() const;
};

/// Bisects the main graph down to a part that fails in the same way, and from which no single node
/// can be taken.
Result<Reduction> reduceModel(const Model &model, const ReductionOptions &options);

} // namespace opmend
