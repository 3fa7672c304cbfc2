// Lets a part work out the sizes that it needs, so that no shape arithmetic crosses a cut.
#pragma once

#include "core/diagnosis/diagnosis.h"

#include <set>

namespace opmend {

/// What some nodes need from the rest of the model.
struct PartSupply
{
    /// With the sizes of tensors that the part lacks taken from those that it has.
    Model model;
    std::set<ValueId> inputs; ///< Computed by nodes of `others`.
};

/// What is in neither `nodes` nor `others`, such as a constant, is computed by whoever needs it.
PartSupply supplyOf(const Diagnosis &diagnosis, const std::set<NodeId> &nodes,
                    const std::set<NodeId> &others);

} // namespace opmend
