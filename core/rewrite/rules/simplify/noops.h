// Removes nodes that leave their input as it is.
#pragma once

#include "core/rewrite/engine/rule.h"

namespace opmend {

Rules noOpRules();

/// The first of those as a fix, under the title that a finding needs.
Rules noOpRepairs();

} // namespace opmend
