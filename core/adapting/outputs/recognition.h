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
    bool hasObjectness = false;
    bool hasBackground = false;
};

/// `guess` has the sources, and the orientation that their shapes suggest. Refuses if the model
/// does not run.
RecognisedColumns recogniseColumns(const Model &model, const Analysis &analysis,
                                   const DetectorHead &head, const CandidateLayout &guess,
                                   const Cancellation &cancellation);

} // namespace opmend
