// Forms that keep a toolchain's own graph optimizer away from a group of nodes that it mishandles.
#pragma once

#include "core/rewrite/engine/rule.h"

namespace opmend {

Rewrites optimizerDetours();

} // namespace opmend
