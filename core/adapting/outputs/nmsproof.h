// Verifies appended non-maximum suppression against a computation of its own.
#pragma once

#include "candidatelayout.h"

#include "core/runtime/verify/verification.h"

namespace opmend {

struct NmsProof
{
    Appendix appendix;
    CandidateLayout layout;
    bool usesPlugin = false;
    /// Boxes, scores, classes and any extras. Of a plugin, which cannot run here: its two inputs.
    std::vector<ValueId> results;

    /// On the model's own candidates, and on made-up ones that overlap.
    Verification operator()(const Model &result, const VerificationOptions &options) const;
};

} // namespace opmend
