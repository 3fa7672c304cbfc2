#pragma once

#include "core/rewrite/rewrites.h"

namespace opmend {

constexpr int64_t oldestConvertibleOpset = 7;

/// Up or down, preserving meaning; fails on the first node that has no form at that opset.
Result<Edit> convertOpset(const Model &model, int64_t opset);
Result<Edit> convertIrVersion(const Model &model, int64_t version);
Result<Edit> inlineFunctions(const Model &model);

/// The other opsets that the target accepts, the nearest first.
std::vector<int64_t> acceptedOpsets(const Diagnosis &diagnosis);

} // namespace opmend
