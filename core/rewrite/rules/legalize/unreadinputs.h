// Takes inputs whose values nothing reads out of the interface.
#pragma once

#include "core/rewrite/engine/rule.h"

namespace opmend {

Rewrites unreadInputPasses();

} // namespace opmend
