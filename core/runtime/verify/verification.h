// Checks that an edited model computes what the original does, by running both.
#pragma once

#include "core/runtime/inputs/testinputs.h"

namespace opmend {

struct Verification
{
    /// From best to worst.
    enum class Status { Passed, Skipped, Failed };

    Status status = Status::Skipped;
    QString reason;
    ValueId value; ///< The first that differs, in the edited model.
    double largestError = 0;

    /// One that could not be carried out has proved nothing.
    static Verification of(const Result<Verification> &outcome);

    QString statusId() const;
    /// "Verified: …", "Not verified. …" or "The results differ. …".
    QString text() const;
};

struct VerificationOptions
{
    InputOptions inputs;
    /// The edited model descends from the original, so a value that both have must be equal.
    bool sharesHistory = true;
    double tolerance = 0; ///< 0 picks one by the narrowest float type in use.
    Cancellation cancellation;
};

/// Runs both on the same inputs, and compares the outputs and the tensors next to each change.
Verification verify(const Model &original, const Model &edited,
                    const VerificationOptions &options = {});

/// Runs the parts one after the other, joined by tensor name. An input that no earlier part gives
/// is taken from the original's run.
Verification verifyParts(const Model &original, const std::vector<Model> &parts,
                         const VerificationOptions &options = {});

/// For a model whose batch size has changed: each row must equal the original's run on that row.
Verification verifyRowByRow(const Model &original, const Model &batched,
                            const VerificationOptions &options = {});

} // namespace opmend
