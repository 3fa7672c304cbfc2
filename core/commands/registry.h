// Every command, by its name.
#pragma once

#include "declaration.h"

namespace opmend {

const CommandDeclarations &allCommands();

/// The same, made afresh. For use before the translations are loaded, which `allCommands` would
/// miss.
CommandDeclarations declareCommands();

const CommandDeclaration *findCommand(const QString &name);

/// Holds the values that are given against their parameters.
Result<> checkCommand(const Command &command);

/// Likely slips in the options, which the command will ignore.
QStringList commandWarnings(const Command &command);

} // namespace opmend
