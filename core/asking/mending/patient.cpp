#include "patient.h"

#include "core/commands/pipeline.h"

namespace opmend {

std::optional<Patient> Patient::after(const Result<Proposal> &change, Inquiry &inquiry,
                                      const LoopOptions &options, QString *problem) const
{
    const Cancellation &cancellation = inquiry.examiner().cancellation();
    if (!change && problem)
        *problem = change.error().message;
    if (!change || change->edit.isEmpty() || cancellation.isRequested())
        return std::nullopt;
    if (options.verification) {
        const Verification proof =
            verifyProposal(*change, options.verification->under(cancellation));
        if (proof.status == Verification::Status::Failed && problem)
            *problem = proof.text();
        if (proof.status == Verification::Status::Failed || cancellation.isRequested())
            return std::nullopt;
    }
    Patient next{proposal, inquiry.derivedFrom(specimen, change->result())};
    next.proposal.append(*change);
    return next;
}

Answer Patient::answerOf(Inquiry &inquiry) const
{
    return inquiry.ask(specimen,
                       proposal.edit.isEmpty() ? Tr::tr("The whole model")
                                               : Tr::tr("The whole model, mended"),
                       false);
}

} // namespace opmend
