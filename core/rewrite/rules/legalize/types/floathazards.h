// Finds where a model needs a float type's own range or rounding.
#pragma once

#include "core/diagnosis/diagnosis.h"

namespace opmend {

/// Why float32 in place of `type` would change the results by more than rounding, if it would.
std::optional<QString> hazardOfFloat32(const Diagnosis &diagnosis, ElementType type);

} // namespace opmend
