// Hand edits that add, change, rewire and remove nodes.
#pragma once

#include "handedit.h"

namespace opmend {

Phrase addNode(HandEdit &e);
Phrase insertNode(HandEdit &e);
Phrase editNode(HandEdit &e);
Phrase renameNode(HandEdit &e);
Phrase deleteNodes(HandEdit &e);
Phrase bypassNodes(HandEdit &e);
Phrase connectInput(HandEdit &e);
Phrase substituteTensor(HandEdit &e);

} // namespace opmend
