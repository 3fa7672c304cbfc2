// Mends a model until the real toolchain accepts it.
#pragma once

#include "core/asking/inquiry/measuring.h"
#include "core/commands/proposal.h"
#include "core/runtime/verify/verification.h"

namespace opmend {

struct LoopOptions
{
    bool allowsApproximations = false;
    /// Each remedy is verified before it is kept, unless this is absent.
    std::optional<VerificationOptions> verification = VerificationOptions();
    /// To measure, where the model is not wanted: the profile's fixes are left out, so that the
    /// toolchain sees every form, and more faults that nothing mends are looked for.
    bool onlyLearns = false;
    /// Told of each remedy that is applied to the whole model.
    std::function<void(const QString &)> applied;
};

struct LoopResult
{
    Proposal proposal; ///< The best model so far. Its notes say what is left to do.
    Hearing hearing;   ///< On that very model.
    /// If it is not accepted: a smallest piece that fails alike, and the tensors up to which the
    /// toolchain has accepted it.
    std::optional<Model> smallestFailing;
    QStringList cut;
};

/// When the inquiry is cancelled or out of time, the result is what has been reached. Fails only if
/// the toolchain cannot be run.
Result<LoopResult> fixUntilAccepted(Inquiry &inquiry, const Model &model,
                                    const LoopOptions &options);

} // namespace opmend
