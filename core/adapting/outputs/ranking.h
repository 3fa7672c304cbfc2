// Appends a softmax, an argmax or a top-k.
#pragma once

#include "appendix.h"

#include "core/model/edit.h"

namespace opmend {

/// Refuses what does not fit.
Edit withRanking(const Model &model, const Appendix &appendix);

} // namespace opmend
