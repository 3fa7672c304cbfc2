// The commands that cut a model up: `extract` and `split`.
#pragma once

#include "declaration.h"

namespace opmend {

CommandDeclarations partCommands();

} // namespace opmend
