// Chooses how an edit is verified, by what it was meant to keep.
#pragma once

#include "core/model/edit.h"
#include "core/runtime/verify/verification.h"

namespace opmend {

/// Picks the proof that fits the edit, and names the rewrite to blame for a difference.
Verification verifyEdit(const Edit &edit, VerificationOptions options = {});
/// One stage of a proposal in which some have proofs of their own, and so other inputs.
Verification verifyAmongOwnProofs(const std::vector<Edit> &stages, size_t index,
                                  VerificationOptions options);
/// Also runs an edit that was free to change the results, to see whether it has.
Verification verifyOnRequest(Edit edit, const VerificationOptions &options = {});

} // namespace opmend
