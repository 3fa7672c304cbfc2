// Makes options and subcommands of the commands' declarations.
#pragma once

#include "core/commands/declaration.h"
#include "subcommand.h"

namespace opmend::cli {

/// The option that is a step of `edit`, and those of the step's own options.
void addStep(Subcommand &subcommand, const CommandDeclaration &step);

/// With the options that are given, and their nodes looked up in `model`.
Command chosenCommand(const QCommandLineParser &parser, const CommandDeclaration &declaration,
                      const Model &model, const QString &argument = {});

/// The steps of `edit` that a subcommand takes too, and has been given.
Commands precedingCommands(const QCommandLineParser &parser, const CommandDeclaration &declaration,
                           const Model &model);

/// Lists them, and makes the status say whether errors are among them.
void addRemainingFindings(Outcome &outcome, const Model &model, const Criteria &criteria);

Subcommand declaredSubcommand(const CommandDeclaration &declaration);

} // namespace opmend::cli
