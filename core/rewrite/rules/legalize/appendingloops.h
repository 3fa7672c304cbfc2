// Turns the sequence that a Loop appends to into a scan output.
#pragma once

#include "core/rewrite/engine/rule.h"

namespace opmend {

/// For a ConcatFromSequence that alone reads what a Loop has appended to an empty sequence, once in
/// each turn. Returns whether that was so.
bool stackInLoop(Rewriter &rewriter, NodeId concat, const ChangeKind &kind);

} // namespace opmend
