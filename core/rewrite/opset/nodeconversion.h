// Writes one node as another opset has it.
#pragma once

#include "core/rewrite/engine/builder.h"

namespace opmend {

/// Adds nodes that do at the builder's opset what `node` does at `writtenFor`. Only the number and
/// presence of its outputs matter.
Values placeConverted(Builder &b, Node node, int64_t writtenFor);

/// Whether a node can stay as it is when its graph goes from one opset to another.
bool keepsMeaning(const Rewriter &rewriter, const Node &node, int64_t from, int64_t to);

} // namespace opmend
