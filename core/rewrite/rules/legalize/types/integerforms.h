// Forms that keep their meaning where integers and truths are held as floats.
#pragma once

#include "core/rewrite/engine/rule.h"

namespace opmend {

Rewrites integerFormRewrites();

} // namespace opmend
