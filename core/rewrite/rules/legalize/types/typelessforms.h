// Forms for integers of operators whose kernels often take only floats.
#pragma once

#include "core/rewrite/engine/rule.h"

namespace opmend {

Rules typelessRules();

} // namespace opmend
