// An AveragePool whose result does not depend on whether padding is counted.
#pragma once

#include "core/rewrite/engine/rule.h"

namespace opmend {

Rules windowCountRules();

} // namespace opmend
