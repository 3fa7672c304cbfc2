// What the user can do about faults that no rewrite has mended.
#pragma once

#include "fixloop.h"
#include "remedysearch.h"

namespace opmend {

/// The steps that fail as those of these faults do.
std::set<NodeId> stepsLike(const std::vector<Fault> &faults, const Specimen &specimen,
                           const Lessons &lessons);

/// Adds notes, the smallest failing model and the cut. Returns a finding for each such step.
Findings explainDeadEnds(const std::vector<Fault> &faults, const Specimen &specimen,
                         Inquiry &inquiry, RemedySearch &search, const LoopOptions &options,
                         LoopResult &result);

/// Whether a fault goes once the whole model's inputs have sizes.
bool sizesWouldHelp(const Fault &fault, const Specimen &whole, Inquiry &inquiry);

} // namespace opmend
