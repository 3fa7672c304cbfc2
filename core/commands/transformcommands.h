// The commands that plan many rewrites: `simplify` and `fix`.
#pragma once

#include "declaration.h"

namespace opmend {

CommandDeclarations transformCommands();

} // namespace opmend
