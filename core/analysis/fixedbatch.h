// Finds the constants that contradict a batch which the inputs declare dynamic.
#pragma once

#include "analysis.h"

namespace opmend {

/// A batch that is dynamic only by its name, as after an editor has renamed it.
struct FixedBatch
{
    Dim name;
    std::map<ValueId, size_t> axes; ///< Of the inputs that have it.
    int64_t size = 1;               ///< The one at which the model works.
    std::vector<NodeId> nodes;      ///< Those that need that size.
};

std::optional<FixedBatch> fixedBatchOf(const Model &model, const Analysis &analysis);
/// A warning for each of its nodes.
Findings checkBatch(const Model &model, const Analysis &analysis);

/// The first axis, except for the state and the sequence-first input of a recurrent layer.
size_t batchAxisOfInput(const Model &model, ValueId input);

} // namespace opmend
