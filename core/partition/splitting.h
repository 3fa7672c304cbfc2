// Cuts a model where the user says, or by size.
#pragma once

#include "partition.h"

namespace opmend {

/// A new part begins after each of these nodes.
Result<Partition> partitionAfter(const Diagnosis &diagnosis, const std::set<NodeId> &ends);
/// At the narrowest places that keep each file under the limit.
Result<Partition> partitionBySize(const Diagnosis &diagnosis, int64_t mostBytes);

} // namespace opmend
