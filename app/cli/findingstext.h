// Findings as the terminal shows them.
#pragma once

#include "core/causes/cause.h"

namespace opmend::cli {

/// Equal findings are listed once, with their first few places.
QString findingsText(const Model &model, const FindingList &findings);

/// The causes, each with its findings and its remedy. Consequences are only counted, unless
/// `listsConsequences`.
QString causesText(const Diagnosis &diagnosis, const std::vector<Cause> &causes,
                   bool listsConsequences);

} // namespace opmend::cli
