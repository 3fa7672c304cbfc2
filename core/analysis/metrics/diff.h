// Finds the nodes in which two models differ.
#pragma once

#include "core/model/model.h"

namespace opmend {

/// One model's side of a comparison.
struct DiffSide
{
    enum class State { Same, Changed, OnlyHere };

    IdMap<NodeId, State> states;
    IdMap<NodeId, NodeId> counterparts;
    int changed = 0; ///< Both counts leave out Constant nodes.
    int onlyHere = 0;
};

/// The names of the inputs and attributes in which two nodes differ.
QStringList differingParts(const Model &before, const Node &old, const Model &after,
                           const Node &now);

/// Pairs nodes by name and operator or, failing that, by first output and operator, so the two
/// need not share a history.
std::pair<DiffSide, DiffSide> diffModels(const Model &before, const Model &after);

} // namespace opmend
