// Hand edits of a model's inputs, outputs, imports and metadata.
#pragma once

#include "handedit.h"

namespace opmend {

Phrase addInput(HandEdit &e);
Phrase addOutput(HandEdit &e);
Phrase retype(HandEdit &e);
Phrase makeInput(HandEdit &e);
Phrase renameTensor(HandEdit &e);
Phrase setImport(HandEdit &e);
Phrase setProperty(HandEdit &e);
Phrase setMetadata(HandEdit &e);
Phrase removeInput(HandEdit &e);
Phrase removeOutput(HandEdit &e);
Phrase moveInput(HandEdit &e);
Phrase moveOutput(HandEdit &e);

} // namespace opmend
