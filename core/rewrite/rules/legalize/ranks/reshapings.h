// Gives a node the ranks, axes or operator of an equivalent form that a target takes.
#pragma once

#include "core/rewrite/engine/rule.h"

namespace opmend {

Rules reshapingRules();

} // namespace opmend
