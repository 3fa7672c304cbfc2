// Keeps apart what an importer mishandles when it comes together.
#pragma once

#include "core/rewrite/engine/rule.h"

namespace opmend {

Rules separationRules();

} // namespace opmend
