// One run of the simplifications to a fixed point.
#pragma once

#include "simplify.h"

namespace opmend {

/// `banned` holds the IDs of rewrites that must not be used.
Edit simplifyWithout(const Model &model, const SimplifyOptions &options,
                     const std::set<QString> &banned);

} // namespace opmend
