// Sorts a diagnosis's findings under their causes, and looks for what cures each.
#pragma once

#include "cause.h"

namespace opmend {

/// The diagnosis must have its fixes offered. A `Fault` gets no cure here.
Explanation explain(const DiagnosisPtr &diagnosis, const Cancellation &cancellation = {});

/// Gives the first faults a cure each: an offered rewrite that has helped on a snapshot, or else a
/// cut or the planner. Each try costs a diagnosis of the whole model.
Explanation withCures(Explanation explanation, const Cancellation &cancellation = {});

} // namespace opmend
