// The model as far as it has been mended, with the toolchain's answer on it.
#pragma once

#include "core/asking/inquiry/inquiry.h"
#include "fixloop.h"
#include "remedy.h"

namespace opmend {

struct Patient
{
    Proposal proposal; ///< From the model that the loop was given.
    Specimen specimen;

    /// After one more change. Nothing if that is empty or its results differ, which `problem` then
    /// explains.
    std::optional<Patient> after(const Result<Proposal> &change, Inquiry &inquiry,
                                 const LoopOptions &options, QString *problem = nullptr) const;
    Answer answerOf(Inquiry &inquiry) const;
};

} // namespace opmend
