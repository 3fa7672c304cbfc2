// The commands that give a model the inputs and outputs that a device or its caller needs.
#pragma once

#include "declaration.h"

namespace opmend {

CommandDeclarations adaptingCommands();

} // namespace opmend
