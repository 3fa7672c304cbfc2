// Verifies a fixed cache by decoding with it, beside the original with its growing one.
#pragma once

#include "core/analysis/decoder.h"
#include "core/runtime/verify/verification.h"

namespace opmend {

/// Fails if `step` is a number of tokens that the cache cannot hold.
Result<> checkStepFits(const Dim &step, int64_t slotCount);

struct DecodingProof
{
    Model original;
    Decoder decoder;
    std::string mask; ///< The result's.
    int64_t slotCount = 0;

    /// From an empty cache, a part-filled one and one that is all but full. Free slots start with
    /// junk, and each model is fed its own presents.
    Verification operator()(const Model &result, const VerificationOptions &options) const;
};

} // namespace opmend
