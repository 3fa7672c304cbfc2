// Forms without scalars and vectors, for toolchains whose tensors have two axes or more.
#pragma once

#include "core/rewrite/engine/rule.h"

namespace opmend {

Rules matrixFormRules();

} // namespace opmend
