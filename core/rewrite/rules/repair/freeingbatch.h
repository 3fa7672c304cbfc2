// Makes a batch that is only declared dynamic truly so.
#pragma once

#include "core/rewrite/engine/rule.h"

namespace opmend {

Rewrites batchPasses();

} // namespace opmend
