// Replaces sequences by the tensors in them.
#pragma once

#include "core/rewrite/engine/rule.h"

namespace opmend {

Rewrites sequencePasses();

} // namespace opmend
