// Findings as the terminal shows them.
#pragma once

#include "core/model/finding.h"
#include "core/model/model.h"

namespace opmend::cli {

/// Equal findings are listed once, with their first few places.
QString findingsText(const Model &model, const Findings &findings);

} // namespace opmend::cli
