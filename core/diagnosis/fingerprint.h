// Tells whether a finding is still about the same thing in another export.
#pragma once

#include "diagnosis.h"

namespace opmend {

/// Eight hex digits for what the finding is about: a config's line, or the model's opsets and
/// inputs with the node's operator, attributes and stored sizes. Users keep these, so they rest on
/// the files alone, and not on messages, profiles, inference or the values of weights.
QString fingerprintOf(const Diagnosis &diagnosis, const Finding &finding);

} // namespace opmend
