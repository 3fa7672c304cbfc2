// Searches a model by names and filters.
#pragma once

#include "diagnosis.h"

namespace opmend {

/// Finds by words that must all hold: a part of a name, `re:EXPRESSION`, `op:Conv`,
/// `verdict:unsupported`, `type:float16` and `shape:1x*x?`. Commas separate alternatives.
Result<std::vector<Place>> runQuery(const Diagnosis &diagnosis, const QString &query, size_t limit);

} // namespace opmend
