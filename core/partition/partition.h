// Which nodes go into which part of a split, before the parts are made.
#pragma once

#include "parts.h"

namespace opmend {

struct Partition
{
    /// Constants and shape arithmetic are in none: each part computes those that it reads.
    struct Share
    {
        std::set<NodeId> nodes;
        Part::Runs runs = Part::Runs::Anywhere;
    };

    std::vector<Share> parts; ///< In the order of running.
    std::optional<int64_t> mostBytes;
    QString reason; ///< Why it is cut there, where Opmend has chosen the place.

    std::unordered_map<NodeId, int> partsByNode() const;
    /// The tensors that one part hands to another.
    std::set<ValueId> crossings(const Model &model) const;
    /// The nodes in parts for the device that the target refuses.
    int refusedOnDevice(const Diagnosis &diagnosis) const;
    /// Moves nodes into the part before theirs (-1) or after it (1), with what they need there or
    /// what needs them. A part that is left empty goes.
    Partition moved(const Model &model, const std::vector<NodeId> &nodes, int direction) const;
};

Result<Parts> cutAlong(const Diagnosis &diagnosis, const Partition &partition);

} // namespace opmend
