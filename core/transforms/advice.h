// What to tell the user about the errors that fixing has left.
#pragma once

#include "search.h"

namespace opmend {

/// The options that would help, each tried on a snapshot; why rewrites did not; and the cut.
QStringList adviceOn(const Standing &standing, const SearchOptions &options);

/// That the target needs sizes, with the options that give them.
QString adviceOnDynamicInputs(const Model &model);

} // namespace opmend
