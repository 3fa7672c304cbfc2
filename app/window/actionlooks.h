// The icons of the window's actions, and their short titles for toolbars.
#pragma once

#include "actions.h"

namespace opmend {

void dressActions(const Actions &actions);

} // namespace opmend
