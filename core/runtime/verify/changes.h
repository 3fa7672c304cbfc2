// Pairs the parts of two models, and tells which may compute something else.
#pragma once

#include "core/model/model.h"

#include <set>

namespace opmend {

/// Looks only at the two models, and takes no rewrite's word for what it has touched.
struct Changes
{
    /// Of the edited model, in running order, a subgraph's before its owner. A node has changed if
    /// its operator's version, an attribute, a weight, its wiring or a graph that it runs has.
    std::vector<NodeId> nodes;
    /// Of the original: those that have changed or gone.
    std::vector<NodeId> formerNodes;
    /// The edited model's subgraphs and functions that differ.
    std::set<GraphId> graphs;

    /// From the edited model to the original; empty where there is no counterpart.
    IdMap<ValueId, ValueId> originalValues;
    IdMap<NodeId, NodeId> originalNodes;
    std::map<GraphId, GraphId> originalGraphs;

    /// Values are paired by name. With `sharesHistory`, they must have the same ID too.
    static Changes between(const Model &original, const Model &edited, bool sharesHistory);
};

} // namespace opmend
