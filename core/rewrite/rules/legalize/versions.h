// Converts a model to the opset or IR version that it or its target needs.
#pragma once

#include "core/rewrite/engine/rule.h"

namespace opmend {

Rewrites versionPasses();

/// The other opsets that the target accepts, the nearest first.
std::vector<int64_t> acceptedOpsets(const Diagnosis &diagnosis);

} // namespace opmend
