// Repairs a node that is written as another opset has it than the one imported.
#pragma once

#include "core/rewrite/engine/rule.h"

namespace opmend {

Rules opsetFormRules();

} // namespace opmend
