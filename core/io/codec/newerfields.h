// Drops the fields that an older IR version lacks.
#pragma once

#include "core/model/transaction.h"

namespace opmend {

/// Removes the metadata and device settings that an IR version does not have yet. Returns whether
/// there were any.
bool dropFieldsNewerThan(Transaction &edit, int64_t irVersion);

} // namespace opmend
