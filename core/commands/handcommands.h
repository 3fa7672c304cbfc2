// The commands of editing by hand, which the window and recipes use.
#pragma once

#include "declaration.h"

namespace opmend {

CommandDeclarations handCommands();

} // namespace opmend
