// Tells how the tensors in a Loop's body depend on its turns.
#pragma once

#include "core/model/model.h"

namespace opmend {

/// A carried tensor to whose end each turn joins another.
struct AppendedVariable
{
    size_t index = 0; ///< Among the loop's variables.
    NodeId concat;
};

std::vector<AppendedVariable> appendedVariables(const Model &model, const Node &loop);

/// The first input of a Loop's body, which counts the turns, or plain arithmetic on it.
bool isLoopCounter(const Model &model, ValueId id);

/// Whether it is computed from the elements of what a Loop gives its body in each turn.
bool changesPerTurn(const Model &model, ValueId id);

} // namespace opmend
