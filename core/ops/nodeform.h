// Checks a node against its operator's schema.
#pragma once

#include "core/model/finding.h"
#include "core/model/graph.h"

namespace opmend {

/// What is wrong with a node whatever its inputs hold: its operator, the number of its inputs and
/// outputs, and its attributes. The findings name no node.
Findings checkNodeForm(const Node &node, const Opsets &imports);

/// Whether inference can safely look at a node, also if its operator is newer than `opset`.
/// Never at an opset that Opmend does not know.
bool fitsSchema(const Node &node, int64_t opset);

} // namespace opmend
