// Measures the time that each node takes.
#pragma once

#include "core/base/cancellation.h"
#include "core/base/result.h"
#include "core/model/model.h"
#include "core/runtime/process/tensors.h"

namespace opmend {

/// In microseconds, of a second run on these inputs.
Result<IdMap<NodeId, double>> timeNodes(const Model &model, const Tensors &inputs,
                                        const Cancellation &cancellation);

} // namespace opmend
