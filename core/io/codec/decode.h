// Decodes the bytes of a model file into records.
#pragma once

#include "core/io/files/externaldata.h"
#include "core/io/wire/wirereader.h"
#include "records.h"

namespace opmend {

/// Throws wire::Error.
ModelRecord decodeModelRecord(wire::Source &source, DataFolder &folder);

} // namespace opmend
