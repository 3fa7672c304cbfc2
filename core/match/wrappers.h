// Looks past the Reshapes that a rewrite has put round a node, which an optimiser would remove.
#pragma once

#include "subject.h"

namespace opmend {

/// The tensor that `id` is made from by wrappers alone.
ValueId behindWrappers(const Subject &subject, ValueId id);
/// The nodes other than wrappers that read `id`, or what wrappers make of it.
std::vector<NodeId> readersPastWrappers(const Subject &subject, ValueId id);

} // namespace opmend
