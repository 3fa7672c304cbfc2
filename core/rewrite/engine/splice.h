// Copies a function's body or a subgraph to where a rule is building.
#pragma once

#include "builder.h"

namespace opmend {

/// Copies the body of a function, which `source` holds, in place of a call.
Values spliceFunction(Builder &b, const Model &source, GraphId body, const Node &call);
/// Copies a subgraph of the builder's own model, with `inputs` for its inputs.
Values spliceSubgraph(Builder &b, GraphId subgraph, const Values &inputs);

} // namespace opmend
