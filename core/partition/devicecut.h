// Chooses what a target's device computes, and what is left to its host.
#pragma once

#include "partition.h"

namespace opmend {

/// At the end nodes that the log suggests, or else around a detector's decoding and what the target
/// refuses.
Result<Partition> partitionForTarget(const Diagnosis &diagnosis);
/// The same without regard to refused nodes, which rewrites may yet mend.
Result<Partition> partitionAtHead(const Diagnosis &diagnosis);
Result<Parts> splitForTarget(const Diagnosis &diagnosis);
/// What the host computes, if those are one part for the device and then one for the host.
std::set<ValueId> tailForHost(const Diagnosis &diagnosis);
/// How many parts there are, without making them: each costs a pass over the whole model.
Result<size_t> countPartsForTarget(const Diagnosis &diagnosis);

} // namespace opmend
