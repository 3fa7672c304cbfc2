// Compares truths with the operators of logic.
#pragma once

#include "core/rewrite/engine/rule.h"

namespace opmend {

Rules truthComparisonRules();

} // namespace opmend
