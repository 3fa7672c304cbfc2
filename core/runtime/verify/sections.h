// The parts of an output that a Concat has joined, such as a detector's boxes and scores.
#pragma once

#include "core/analysis/analysis.h"

namespace opmend {

/// Each has a scale of its own: beside pixels, any error in a probability would vanish.
struct Section
{
    ValueId source;
    size_t axis = 0;
    int64_t start = 0;
    int64_t end = 0;
};

/// Empty unless floats of known sizes are joined from a few parts.
std::vector<Section> sectionsOf(const Model &model, const Analysis &analysis, ValueId output);

/// The tensor itself if there is no section, or if that does not fit.
TensorPtr cut(const TensorPtr &tensor, const std::optional<Section> &section);

} // namespace opmend
