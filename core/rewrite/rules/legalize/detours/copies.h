// Writes copying out as a node that an importer keeps: an output's copy, or a broadcast.
#pragma once

#include "core/rewrite/engine/rule.h"

namespace opmend {

Rules copyRules();

} // namespace opmend
