// Makes a model enter branches and loops that its inputs have not taken it into.
#pragma once

#include "core/model/model.h"

namespace opmend {

bool canBeForced(const Model &model, GraphId graph);

/// Each of these branches is taken, and each of these loops has one turn.
Model withForced(const Model &model, const std::vector<GraphId> &graphs);

/// Only what those nodes of the main graph need, with `outputs` for the model's. What follows a
/// forced branch may not fit what that gives.
Model endingAt(const Model &model, const std::vector<NodeId> &nodes,
               const std::vector<ValueId> &outputs);

} // namespace opmend
