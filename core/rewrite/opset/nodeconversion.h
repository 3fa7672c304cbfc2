// Writes one node as another opset has it.
#pragma once

#include "core/rewrite/engine/builder.h"

namespace opmend {

/// Adds nodes that do at the builder's opset what `node` does at `writtenFor`. Only the number and
/// presence of its outputs matter.
Values placeConverted(Builder &b, Node node, int64_t writtenFor);

/// Edits a node across the changes between two opsets, or builds its results and returns those.
Values applyChanges(Builder &b, Node &node, int64_t from, int64_t to);

/// Whether a node of the model uses what came after `Builder::rulesOpset`, so that a rule would
/// misread it.
bool isNewerThanRules(const Rewriter &rewriter, const Node &node);

/// `decompose` and `canDecompose`, also for such nodes, which are written in older operators.
Values decomposeAnyVersion(Builder &b, const Node &node);
bool canDecomposeAnyVersion(const Model &model, const Node &node);

/// Whether a node can stay as it is when its graph goes from one opset to another.
bool keepsMeaning(const Rewriter &rewriter, const Node &node, int64_t from, int64_t to);

} // namespace opmend
