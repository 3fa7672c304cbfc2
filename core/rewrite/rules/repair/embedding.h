// Moves external weights into the model file.
#pragma once

#include "core/rewrite/engine/rewriter.h"

namespace opmend {

void embedData(Rewriter &rewriter);

} // namespace opmend
