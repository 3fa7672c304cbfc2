// The two models of one verification, with what is known of them.
#pragma once

#include "changes.h"
#include "verification.h"

namespace opmend {

struct ModelPair
{
    Model original;
    Model edited;
    const Analysis &analysis; ///< Of the original.
    /// Of the edited model. Empty unless a subgraph, a function or a comparison has changed.
    const Analysis &editedAnalysis;
    const Changes &changes;
    const VerificationOptions &options;
    /// For a part of a model, which may run at sizes that the whole never brings it.
    DimSizes smallestSizes;
};

} // namespace opmend
