// Merges Slices, Concats and Gathers, and finds the Split in a set of Slices.
#pragma once

#include "core/rewrite/engine/rule.h"

namespace opmend {

Rules sliceRules();

} // namespace opmend
