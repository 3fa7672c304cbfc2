// Finds the values and sizes at which a model begins to behave differently.
#pragma once

#include "core/analysis/analysis.h"

namespace opmend {

bool isComparison(const Node &node);

struct TurningPoints
{
    int64_t largestSize = 0;
    std::vector<double> values;
    std::vector<std::pair<std::string, int64_t>> sizes;

    /// The constants that these nodes compare data with. Those found first count most.
    void addValues(const Model &model, const Analysis &analysis, const std::vector<NodeId> &nodes);
    /// The sizes around each constant that these nodes compare a dimension with, or cut one at.
    /// `usual` has all of the model's dimensions.
    void addSizes(const Model &model, const Analysis &analysis, const std::vector<NodeId> &nodes,
                  const DimSizes &usual);
};

} // namespace opmend
