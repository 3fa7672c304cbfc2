// Turns a node that only copies into one that an importer keeps.
#pragma once

#include "core/rewrite/engine/rule.h"

namespace opmend {

Rules copyRules();

} // namespace opmend
