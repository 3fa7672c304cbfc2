// Finds the places at which to cut a model into parts.
#pragma once

#include "partition.h"

namespace opmend {

/// A new part begins after each of these nodes.
Result<Partition> partitionAfter(const Diagnosis &diagnosis, const std::set<NodeId> &ends);
/// At the narrowest places that keep each file under the limit.
Result<Partition> partitionBySize(const Diagnosis &diagnosis, int64_t mostBytes);
/// Into parts for the device and, for what the target refuses, for the host.
Result<Partition> partitionForTarget(const Diagnosis &diagnosis);

Result<Parts> splitForTarget(const Diagnosis &diagnosis);
/// What the host computes, if those are one part for the device and then one for the host.
std::set<ValueId> tailForHost(const Diagnosis &diagnosis);
/// How many parts there are, without making them: each costs a pass over the whole model.
Result<size_t> countPartsForTarget(const Diagnosis &diagnosis);

} // namespace opmend
