// Carries out, or refuses, what the user has changed in the header of a text.
#pragma once

#include "core/model/command.h"
#include "core/model/model.h"
#include "handedit.h"
#include "textprinter.h"

namespace opmend {

/// The header may give short names to inputs and outputs, which then count by their position.
Model withModelsNames(HandEdit &e, GraphId graph, const Model &text, const Boundary &boundary);

/// A `textCommand` with the commands that its header asks for. They stand apart so that a recipe
/// does not force one model's types on another.
Result<Commands> withHeaderChanges(const Model &model, const Command &command);

} // namespace opmend
