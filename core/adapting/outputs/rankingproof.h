// Verifies an appended softmax, argmax or top-k against a computation of its own.
#pragma once

#include "appendix.h"

#include "core/runtime/verify/verification.h"

namespace opmend {

struct RankingProof
{
    Appendix appendix;
    ValueId source;
    int64_t axis = 0;
    std::vector<ValueId> results;

    Verification operator()(const Model &result, const VerificationOptions &options) const;
};

} // namespace opmend
