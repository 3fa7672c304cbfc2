// Verifies and saves what a subcommand has made, and tells what has come of it.
#pragma once

#include "core/commands/proposal.h"
#include "subcommand.h"

namespace opmend::cli {

/// Reads the options of `rewritingOptions`.
Outcome deliver(const QCommandLineParser &parser, const Proposal &proposal);

} // namespace opmend::cli
