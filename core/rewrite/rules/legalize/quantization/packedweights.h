// Other forms of the operators whose weights are packed in blocks, which keep them quantized.
#pragma once

#include "core/rewrite/engine/rule.h"

namespace opmend {

Rules packedWeightRules();

} // namespace opmend
