// Recommends cutting a detector's decoding off for a target that quantizes.
#pragma once

#include "core/analysis/analysis.h"
#include "core/targets/profile/profile.h"

#include <optional>

namespace opmend {

std::optional<Finding> findingOnHead(const Model &model, const Analysis &analysis,
                                     const Profile &target);

} // namespace opmend
