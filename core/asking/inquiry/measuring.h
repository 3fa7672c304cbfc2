// Asks a toolchain about one model, and turns its answer into findings.
#pragma once

#include "inquiry.h"

namespace opmend {

struct Hearing
{
    Answer answer;
    std::shared_ptr<const LogReading> log;
    std::shared_ptr<const Measurement> measurement;

    /// These, with what the toolchain has said in place of any other log.
    Criteria over(Criteria criteria) const;
};

/// `located` are findings from bisection, for a refusal that the log does not place.
Hearing hearingOf(const Inquiry &inquiry, const Specimen &specimen, const Answer &answer,
                  Findings located = {});

/// After a control model.
Result<Hearing> askAbout(Inquiry &inquiry, const Model &model);

/// For an answer that is not an acceptance.
Finding findingFor(const Answer &answer, NodeId node = {});

} // namespace opmend
