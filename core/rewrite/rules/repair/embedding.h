// Moves external weights into the model file.
#pragma once

#include "core/rewrite/engine/rule.h"

namespace opmend {

Rewrites embeddingPasses();

/// The edit is empty if no tensor is external.
Result<Edit> embedData(const Model &model);

} // namespace opmend
