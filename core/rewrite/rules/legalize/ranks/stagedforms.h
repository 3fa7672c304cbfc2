// Does in stages what a node does over a long axis, a large window or many parts.
#pragma once

#include "core/rewrite/engine/rule.h"

namespace opmend {

Rules stagedFormRules();

} // namespace opmend
