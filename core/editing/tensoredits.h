// Hand edits of the values of constants.
#pragma once

#include "handedit.h"

namespace opmend {

Phrase setConstant(HandEdit &e);
Phrase setElement(HandEdit &e);
Phrase removeConstant(HandEdit &e);

} // namespace opmend
