// Turns the sequence or tensor that a Loop appends to into a scan output.
#pragma once

#include "core/match/loops.h"
#include "core/rewrite/engine/rule.h"

namespace opmend {

/// For a ConcatFromSequence that alone reads what a Loop has appended to an empty sequence, once in
/// each turn. Returns whether that was so.
bool stackInLoop(Rewriter &rewriter, NodeId concat, const ChangeKind &kind);

/// For a carried tensor that the body only appends to, by the same amount in each turn. Leaves any
/// other as it is.
void scanAppended(Rewriter &rewriter, NodeId loop, const AppendedVariable &variable,
                  const ChangeKind &kind);

} // namespace opmend
