// Converts a whole model to another opset or IR version.
#pragma once

#include "core/base/result.h"
#include "core/model/edit.h"

namespace opmend {

constexpr int64_t oldestConvertibleOpset = 7;

/// Up or down, preserving meaning; fails on the first node that has no form at that opset.
/// Going down, it also states the oldest IR version that loses nothing.
Result<Edit> convertOpset(const Model &model, int64_t opset);
Result<Edit> convertIrVersion(const Model &model, int64_t version);
Result<Edit> inlineFunctions(const Model &model);

} // namespace opmend
