// The commands that cut a model up: `extract` and `split`.
#pragma once

#include "core/partition/partition.h"
#include "declaration.h"

namespace opmend {

CommandDeclarations partCommands();

/// Where a "split" cuts: by size, else after the nodes that are given, else for the target.
Result<Partition> plannedSplit(const Diagnosis &diagnosis, const Command &command);

} // namespace opmend
