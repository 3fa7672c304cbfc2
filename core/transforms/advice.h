// What to tell the user about the errors that fixing has left.
#pragma once

#include "core/diagnosis/diagnosis.h"

namespace opmend {

/// Why the last pass that was tried against a kind of finding did not apply.
using Obstacles = std::map<Finding::Reason, QString>;

/// Why a rewrite has failed, and the next best move.
QStringList adviceOn(const Diagnosis &diagnosis, const Obstacles &obstacles);

} // namespace opmend
