// Verifies baked preprocessing against the arithmetic that a SPEC states.
#pragma once

#include "preprocessing.h"

#include "core/runtime/verify/verification.h"

namespace opmend {

struct PixelProof
{
    Preprocessing preprocessing;
    Model unfolded;     ///< The original's very nodes, behind the new ones.
    ValueId normalised; ///< What those read there in place of the former input.
    ValueType formerType;

    /// The new nodes against the arithmetic, and then the result against `unfolded`.
    Verification operator()(const Model &result, const VerificationOptions &options) const;
};

} // namespace opmend
