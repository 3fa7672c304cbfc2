// How an edit that gives a model other inputs or outputs is verified.
#pragma once

#include "core/runtime/verify/verification.h"

#include <functional>

namespace opmend {

struct OwnProof
{
    /// `result` is the edit's own, or with `followsLaterEdits` what later ones have made of it.
    std::function<Verification(const Model &result, const VerificationOptions &)> run;
    /// It needs only the result's interface, and so can vouch for the model that is saved.
    bool followsLaterEdits = false;
};

} // namespace opmend
