// Adds a last step behind a model's output.
#pragma once

#include "appendix.h"

#include "core/model/edit.h"
#include "core/targets/profile/profile.h"

namespace opmend {

/// `target` may be null. One that has TensorRT's plugin for NMS gets that.
Result<Edit> appendStep(const Model &model, const Appendix &appendix, const ProfilePtr &target,
                        const Cancellation &cancellation = {});

} // namespace opmend
