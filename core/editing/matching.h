// Finds the other places where a selection of nodes occurs.
#pragma once

#include "core/analysis/analysis.h"

namespace opmend {

/// One occurrence of a pattern: the counterpart of each of its nodes and tensors.
struct Match
{
    std::map<NodeId, NodeId> nodes;
    std::map<ValueId, ValueId> values;
};

/// A pattern as its own occurrence.
Match identicalMatch(const Model &model, const std::vector<NodeId> &pattern);
/// The other places with the same operators, attributes, wiring, types and ranks, of which the rest
/// of the model reads no more. No two overlap.
std::vector<Match> otherMatches(const Model &model, const Analysis &analysis,
                                const std::vector<NodeId> &pattern);

} // namespace opmend
