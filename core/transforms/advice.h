// What to tell the user about the errors that fixing has left.
#pragma once

#include "search.h"

namespace opmend {

/// The options that would help, each tried on a snapshot; why rewrites did not; and the cut.
std::vector<Advice> adviceOn(const Standing &standing, const SearchOptions &options);

/// That the target needs sizes, with the options that give them.
Advice adviceOnDynamicInputs(const Model &model);
/// The options that would fix every size, with a word in capitals where the user must choose.
QString sizeOptions(const Model &model, const Analysis &analysis);
/// That these approximate rewrites would mend more, or all.
Advice adviceOnApproximations(const QStringList &titles, bool mendsAll);

} // namespace opmend
