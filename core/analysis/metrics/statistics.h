// The totals of a model: its nodes, parameters, bytes and arithmetic.
#pragma once

#include "core/analysis/analysis.h"

namespace opmend {

/// Subgraphs and function bodies count once each.
struct Statistics
{
    int64_t nodes = 0;
    int64_t operators = 0; ///< Nodes other than Constant.
    int64_t initializers = 0;
    int64_t parameters = 0; ///< Elements of initializers and Constant nodes.
    int64_t weightBytes = 0;
    int64_t macs = 0; ///< As MacCounter has them; only counted with an analysis.
    std::map<std::string, int64_t> nodesByOperator;
    std::set<std::string> dataFiles;
};

Statistics statisticsOf(const Model &model, const Analysis *analysis = nullptr);

/// The bytes of all computed tensors together, with every dynamic dimension at 1: what a tool
/// needs that keeps them all, as calibration does.
int64_t activationBytes(const Model &model, const Analysis &analysis);

} // namespace opmend
