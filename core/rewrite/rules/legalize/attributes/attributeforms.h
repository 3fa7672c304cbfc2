// Writes out the attributes that a node leaves to their defaults, or leaves them out.
#pragma once

#include "core/rewrite/engine/rule.h"

namespace opmend {

Rules attributeFormRules();

} // namespace opmend
