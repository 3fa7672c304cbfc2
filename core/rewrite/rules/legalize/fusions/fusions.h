// Puts an operator back together that an exporter has spelled out.
#pragma once

#include "core/rewrite/engine/rule.h"

namespace opmend {

Rules fusionRules();

} // namespace opmend
