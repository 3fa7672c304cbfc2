// The places at which two models differ, each as a node on either side.
#pragma once

#include "core/analysis/metrics/diff.h"

#include <array>
#include <set>

namespace opmend {

/// Before and after: two nodes that give the same result, with the changes at or above them.
using Spot = std::array<NodeId, 2>;

/// Two models, before and after, with their nodes paired.
class PairedModels
{
public:
    PairedModels(const Model &before, const Model &after);

    const Model &model(size_t side) const { return m_models[side]; }
    const DiffSide &diff(size_t side) const { return m_sides[side]; }

    /// The most changed first.
    std::vector<Spot> spots() const;
    /// Where these tensors, of two models that share a history, are or were computed; in the order
    /// of the file.
    std::vector<Spot> spotsOf(const Values &values) const;
    /// A spot's node, then the nearest nodes above it that only this side has, then what those
    /// read.
    std::set<NodeId> nodesAround(const Spot &spot, size_t side, size_t most) const;
    /// Whether so many nodes are not all that changed there.
    bool hasMoreChanges(const Spot &spot, size_t side, size_t shown) const
    {
        return changedAbove(spot[side], side, shown + 1).size() > shown;
    }

private:
    std::vector<NodeId> changedAbove(NodeId id, size_t side, size_t most) const;
    NodeId counterpartOf(NodeId id, size_t side) const;
    Spot spotBelow(NodeId id, size_t side) const;

    std::array<Model, 2> m_models;
    std::array<DiffSide, 2> m_sides;
    std::array<std::unordered_map<std::string, NodeId>, 2> m_producers; ///< By tensor name.
};

} // namespace opmend
