// Apply, verify, save: the one way that the window, the subcommands and recipes take.
#pragma once

#include "core/runtime/verify/verification.h"
#include "proposal.h"

#include <QJsonObject>

namespace opmend {

/// Such commands belong in one call of `perform`, which then works out dimensions like `a + b`.
bool setsSizes(const Command &command);

/// Applies one command after the other. One that cuts parts out comes last.
Result<Proposal> perform(const Model &model, const Commands &commands,
                         const Criteria &criteria = {}, const Cancellation &cancellation = {},
                         const InputOptions &inputs = {});

/// One for each of the recipe's steps that changes something, or the name of the first that no
/// longer fits.
Result<std::vector<Proposal>> replay(const Recipe &recipe, const Model &model,
                                     const Catalog &catalog, const Cancellation &cancellation = {});

/// The result's errors and warnings by ONNX's rules that the original did not have, the worst
/// first. A target may excuse its own operators.
Findings newFaults(const Proposal &proposal, const ProfilePtr &target);

/// The worst of the proofs of its stages, or the proof of its parts.
Verification verifyProposal(const Proposal &proposal, const VerificationOptions &options = {});

/// As for an edit, but stage by stage if some change the interface.
Verification verifyOnRequest(const Proposal &proposal, const VerificationOptions &options = {});

struct Written
{
    QStringList warnings;
    QJsonObject manifest; ///< Of a folder of parts.
};

/// Asks for no proof: for what has been proved before, or is not meant to be equal to anything.
Result<Written> writeProposal(const Proposal &proposal, const QString &path,
                              const Cancellation &cancellation = {});

struct Delivery
{
    Verification verification;
    std::optional<Written> written; ///< Absent if the proof was not good enough.
};

/// Verifies and, unless the status is worse than `worstWritten`, writes.
Result<Delivery> verifyAndWrite(const Proposal &proposal, const QString &path,
                                const VerificationOptions &options = {},
                                Verification::Status worstWritten = Verification::Status::Skipped);

} // namespace opmend
