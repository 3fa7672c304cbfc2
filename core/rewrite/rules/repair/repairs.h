// Mends what breaks ONNX's own rules in a model's order, names, header and stored shapes.
#pragma once

#include "core/rewrite/engine/rule.h"

namespace opmend {

Rewrites repairPasses();

} // namespace opmend
