// Removes what nothing uses, and stores constants as initializers.
#pragma once

#include "core/rewrite/engine/rule.h"

namespace opmend {

ChangeKind deadValueRemoval();
ChangeKind constantHoisting();

Rewrites cleanupPasses();

void removeDeadValues(Rewriter &rewriter);
void hoistConstants(Rewriter &rewriter);

} // namespace opmend
