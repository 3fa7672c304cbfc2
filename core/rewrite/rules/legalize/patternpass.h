// Rewrites a pattern of nodes as a whole, whichever of them a target has refused.
#pragma once

#include "core/rewrite/engine/rule.h"

namespace opmend {

/// The nodes of the pattern whose last node is `end`. None if there is no such pattern.
using PatternFinder = std::function<std::set<NodeId>(const Subject &, NodeId end)>;

/// `replace` is given the last node of each pattern.
Pass patternPass(const QString &id, const Phrase &title, const PatternFinder &find,
                 const Replacement &replace, Exactness exactness = Exactness::Exact);

/// All nodes of the patterns that hold one of `nodes`, and perhaps those of others.
std::set<NodeId> nodesInPatterns(const PatternFinder &find, const Diagnosis &diagnosis,
                                 const std::vector<NodeId> &nodes);

} // namespace opmend
