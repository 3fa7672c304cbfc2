// Matrix products and running sums in other shapes.
#pragma once

#include "core/rewrite/engine/rule.h"

namespace opmend {

Rules productFormRules();

} // namespace opmend
