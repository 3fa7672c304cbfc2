// Writes a recognised activation or normalization as one operator, or as PyTorch spells it.
#pragma once

#include "core/rewrite/engine/rule.h"

namespace opmend {

Rewrites respellingRewrites();

/// Replaces the last node of a spelled-out layer or RMS normalization.
Replacement normalizationFusion();

} // namespace opmend
