// Tells what a detector's columns mean by running its decoding on maps of our own.
#pragma once

#include "candidatelayout.h"

#include "core/analysis/detectorhead.h"

namespace opmend {

/// What is absent or 0 has not shown.
struct RecognisedColumns
{
    bool hasColumnsFirst = false;
    std::optional<Appendix::Boxes> boxes;
    int64_t probabilities = 0; ///< The columns after the box that hold objectness and classes.
    /// Absent if the graph would be the same with it and without.
    std::optional<bool> hasObjectness = false;
    bool isObjectnessAssumed = false; ///< Only since heads with anchors usually have it.
    bool hasBackground = false;       ///< Always assumed, from a softmax without objectness.
};

/// `guess` has the sources, and the orientation that their shapes suggest. Refuses if the model
/// does not run.
RecognisedColumns recogniseColumns(const Model &model, const Analysis &analysis,
                                   const DetectorHead &head, const CandidateLayout &guess,
                                   const Cancellation &cancellation);

} // namespace opmend
