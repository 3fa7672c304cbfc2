// Sorts the nodes that compute on data into stages that run one after the other.
#pragma once

#include "partition.h"

#include <functional>
#include <map>

namespace opmend {

using Stages = std::map<int, std::set<NodeId>>;

/// In running order: those that the outputs need, without constants and shape arithmetic.
std::vector<NodeId> runningNodes(const Diagnosis &diagnosis);
/// Each node takes the earliest stage that `stageAfter` allows for what it reads. What reads from
/// one of `ends` comes a stage later.
Stages stagesOf(const Diagnosis &diagnosis, const std::function<int(NodeId, int)> &stageAfter,
                const std::set<NodeId> &ends = {});
Partition partitionOf(const Stages &stages);

} // namespace opmend
