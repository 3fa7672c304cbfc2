// The steps of `opmend edit`: rewrites, dimensions, versions and storage.
#pragma once

#include "declaration.h"

namespace opmend {

CommandDeclarations modelCommands();

} // namespace opmend
