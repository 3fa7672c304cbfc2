// NonMaxSuppression for toolchains to which two boxes without area overlap fully.
#pragma once

#include "core/rewrite/engine/rule.h"

namespace opmend {

Rules emptyBoxRules();

} // namespace opmend
