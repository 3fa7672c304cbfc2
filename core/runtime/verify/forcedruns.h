// Proves the changes in branches and loops that no input has reached.
#pragma once

#include "pairedruns.h"

namespace opmend {

/// Forces both models into each, from the outside in, and compares as ever. Gives the failure, if
/// there is one. A graph that the original cannot run even so stays unreached.
std::optional<Verification> runUnreached(const ModelPair &pair, RunnerPair &runners,
                                         Evidence &evidence);

} // namespace opmend
