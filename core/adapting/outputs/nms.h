// Appends non-maximum suppression to a detector.
#pragma once

#include "appendix.h"

#include "core/model/edit.h"
#include "core/targets/profile/profile.h"

namespace opmend {

/// Refuses what does not fit.
Edit withNms(const Model &model, const Appendix &appendix, const ProfilePtr &target,
             const Cancellation &cancellation);

} // namespace opmend
