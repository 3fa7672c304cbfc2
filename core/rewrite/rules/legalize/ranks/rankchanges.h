// Runs a node, or all that touch some tensors of a high rank, at another rank.
#pragma once

#include "core/rewrite/engine/rule.h"

namespace opmend {

Rewrites rankChangeRewrites();

} // namespace opmend
