// Merges constant factors, and removes arithmetic that cancels out.
#pragma once

#include "core/rewrite/engine/rule.h"

namespace opmend {

Rules arithmeticRules();

} // namespace opmend
