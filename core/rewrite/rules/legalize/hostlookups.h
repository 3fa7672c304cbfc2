// Leaves a lookup in a constant table to the model's caller.
#pragma once

#include "core/rewrite/engine/rule.h"

namespace opmend {

Rewrites hostLookupPasses();

/// The model with its host lookups put back, so that it takes the inputs that it used to.
Model withLookupsInside(const Edit &edit);

} // namespace opmend
