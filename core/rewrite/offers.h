// Finds out which rewrites would apply, without changing anything.
#pragma once

#include "core/rewrite/engine/rule.h"

namespace opmend {

/// Fills in each finding's `fixes`, with those first whose result the target would like best.
void offerFixes(Diagnosis &diagnosis);
/// The same for copies of some of its findings.
void offerFixes(const Diagnosis &diagnosis, Findings &findings);

/// The nodes of those findings that offer a rewrite; nothing if none does.
std::optional<std::vector<NodeId>> nodesOffering(const std::vector<const Finding *> &findings,
                                                 const Rewrite &rewrite);

/// Those of the nodes that a rule applies to.
std::vector<NodeId> nodesFitting(const Diagnosis &diagnosis, const Rule &rule,
                                 std::vector<NodeId> nodes);

/// The rules that apply to some of these nodes, with or without a finding, and to which.
std::vector<std::pair<const Rule *, std::vector<NodeId>>>
rulesFor(const Diagnosis &diagnosis, const std::vector<NodeId> &nodes);

} // namespace opmend
